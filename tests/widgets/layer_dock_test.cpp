// The Layers dock, and the tools on layers of every kind, in the window.
#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSemaphore>
#include <QTreeWidget>

#include "core/document/tiled_link.h"
#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"
#include "widgets/menus/gallery_menu.h"

using namespace tilewave;
using namespace tilewave::test;

struct LayerEditor : Editor {
    enum Column : std::uint8_t { Name, Eye, Padlock };

    QTreeWidget& tree() const { return child<QTreeWidget>("layers"); }

    QRect rectOf(const QString& title, int column = Name) const {
        const auto items = tree().findItems(title, Qt::MatchExactly | Qt::MatchRecursive);
        if (items.isEmpty()) qFatal("the dock has no \"%s\"", qPrintable(title));
        return tree().visualRect(tree().indexFromItem(items.front(), column));
    }

    void click(const QString& title, int column = Name,
               Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, modifiers,
                          rectOf(title, column).center());
    }

    void act(const char* action) const {
        child<QAction>(action).trigger();
        settle();
    }

    void addGenerated(const QString& source) const {
        emit child<GalleryMenu>("newGeneratedLayer").chosen(source);
        settle();
    }

    void openMeadowOnWangSet() const {
        drop(meadowMap(files()));
        choose("tiledRules", "Terrains: Ground");
        press(QKeySequence("Shift+M"));
    }

    void save() const {
        press(QKeySequence::Save);
        settle();
    }

    const Layer& layer(const QString& title) const {
        return *std::ranges::find(project().layers, title, &Layer::title);
    }

    /// The layers from the top down, each with a dot for every group that it is in.
    static QString outlineOf(const Project& project) {
        QStringList titles;
        for (const Layer& layer : project.layers)
            titles << QString(layer.depth, u'.') + layer.title();
        return titles.join(u' ');
    }

    QString outline() const { return outlineOf(project()); }
};

class LayerDockTest : public QObject {
    Q_OBJECT

private slots:
    void layersAreAddedArrangedAndRemovedAndAllIsUndone() {
        const LayerEditor editor;
        const Project first = editor.project();
        editor.act("newLandLayer");
        editor.addGenerated("pipes");
        QCOMPARE(editor.outline(), "pipes Land island");
        QVERIFY(editor.layer("pipes").generator->hasMap());

        editor.act("lowerLayer");
        editor.click("Land", LayerEditor::Name, Qt::ControlModifier);
        editor.act("groupLayers");
        QCOMPARE(editor.outline(), "Group .Land .pipes island");
        editor.click("island");
        editor.act("raiseLayer");
        QCOMPARE(editor.outline(), "Group .Land .pipes .island");

        editor.press(Qt::Key_F2);
        auto* name = editor.tree().findChild<QLineEdit*>();
        QTest::keyClicks(name, "<b>&sea");
        QTest::keyClick(name, Qt::Key_Return);
        editor.settle();
        editor.click("pipes");
        editor.act("removeLayer");
        QCOMPARE(editor.outline(), "Group .Land .<b>&sea");
        QCOMPARE(editor.document().active().title(), "<b>&sea");
        QVERIFY(editor.pagesAreFresh());

        while (editor.document().history().undoLabel()) editor.press(QKeySequence::Undo);
        QVERIFY(editor.project() == first);
        QCOMPARE(editor.tree().topLevelItemCount(), 1);
    }

    void theLastTileLayerStays() {
        const LayerEditor editor;
        editor.act("removeLayer");
        VERIFY_CONTAINS(editor.banner(), "needs a tile layer");
        QCOMPARE(editor.outline(), "island");
    }

    void landLiesOverAGeneratedLayerThatGoesOnChanging() {
        const LayerEditor editor;
        editor.press(Qt::Key_P);
        const auto colourAt = [&](Point cell) {
            const QImage shown = editor.shownMap();
            return shown.pixel(shown.width() * (8 * cell.x + 1) / 240,
                               shown.height() * (8 * cell.y + 1) / 152);
        };
        const QRgb sea = colourAt({1, 1});
        const QRgb middle = colourAt({15, 9});
        editor.act("newLandLayer");
        editor.press(Qt::Key_R);
        editor.drag({{0, 0}, {2, 2}});
        QVERIFY(colourAt({1, 1}) != sea);
        QCOMPARE(colourAt({15, 9}), middle);

        const Region land = editor.layer("Land").land->cells;
        const TileCells island = editor.generator().map;
        editor.click("island");
        editor.act("newSeed");
        QVERIFY(editor.generator().map != island && editor.layer("Land").land->cells == land);
        QVERIFY(editor.pagesAreFresh());
    }

    void theLandBrushIsOneClickAwayAndOneBack() {
        const LayerEditor editor;
        const QImage island = editor.shownMap();
        editor.clickButton("Land");
        editor.drag({{3, 3}, {4, 3}});
        QCOMPARE(editor.status(), "land 52 / 570");
        editor.clickButton("Land");
        editor.hover({-5, -5});
        QCOMPARE(editor.document().active().title(), "island");
        QCOMPARE(editor.shownMap(), island);
        editor.clickButton("Land");
        QCOMPARE(editor.status(), "land 52 / 570");
    }

    void aGroupsLockHoldsAgainstEveryChange() {
        const LayerEditor editor;
        editor.act("newLandLayer");
        editor.click("island");
        editor.act("groupLayers");
        QCOMPARE(editor.document().active().title(), "Group");
        editor.click("Group", LayerEditor::Padlock);
        editor.click("island");
        const Project locked = editor.project();
        editor.press(Qt::Key_B);
        editor.drag({{1, 1}});
        VERIFY_CONTAINS(editor.banner(), "is locked");
        editor.act("selectAll");
        for (const char* action : {"reroll", "clear", "pin", "newSeed", "generate", "play", "step",
                                   "smooth", "removeLayer"}) {
            editor.act(action);
            QVERIFY2(editor.project() == locked && editor.solve().showsMap(), action);
        }
        editor.choose("order", "Scanline");
        QCOMPARE(editor.child<QComboBox>("order").currentText(), "Auto");
        editor.click("Land");
        editor.type("landWidth", "20");
        VERIFY_CONTAINS(editor.banner(), "would crop");
        QVERIFY(editor.project() == locked);
    }

    void aSlowStrokeLandsOnTheLayerThatItWasMadeOn() {
        const LayerEditor editor;
        editor.act("newLandLayer");
        editor.click("island");
        QSemaphore gate;
        editor.session().toolState.edits().submit({"Wait", [&](Project project, LayerId, Job&) {
                                                       gate.acquire();
                                                       gate.release();
                                                       return project;
                                                   }});
        editor.press(Qt::Key_B);
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {},
                          editor.positionOf({1, 1}));
        editor.click("Land");
        editor.click("Land", LayerEditor::Eye);
        gate.release();
        editor.settle();
        QVERIFY(editor.layer("island").generator->settings.pins.at({1, 1}));
        QVERIFY(editor.layer("Land").land->cells.isBlank() &&
                !editor.layer("Land").style.isVisible);
    }

    void aNewSizeReachesEveryLayer() {
        const LayerEditor editor;
        editor.addGenerated("pipes");
        editor.act("newLayer");
        editor.press(Qt::Key_B);
        editor.drag({{2, 2}});
        const TileId painted = editor.generator().map.at({2, 2});
        QVERIFY(painted != TileId::None);
        editor.type("width", "12");
        editor.settle();
        for (const Layer& layer : editor.project().layers)
            QCOMPARE(layer.generator->map.extent(), (Extent{12, 19}));
        QCOMPARE(editor.generator().map.at({2, 2}), painted);
        QCOMPARE(editor.generator().map.at({3, 2}), TileId::None);
        QVERIFY(editor.pagesAreFresh());
    }

    void aTiledLayerIsPinnedCopiedSteppedAndGenerated() {
        const LayerEditor editor;
        editor.openMeadowOnWangSet();
        const GidCells trees = *editor.layer("Trees").gids;
        editor.clickItem("palette", 15);  // all sand
        editor.drag({{2, 2}});
        const Gid sand = editor.layer("Ground").gids->at({2, 2});
        QCOMPARE(groundAt(editor.project(), {2, 2}), 2);

        editor.press(Qt::Key_M);
        editor.drag({{1, 1}, {3, 3}});
        editor.press(QKeySequence::Copy);
        editor.press(QKeySequence::Paste);
        editor.drag({{8, 8}});
        QCOMPARE(editor.layer("Ground").gids->at({8, 8}), sand);

        const GidCells drawn = *editor.layer("Ground").gids;
        editor.act("step");
        waitUntil([&] { return editor.solve().board().lastChosen.has_value(); });
        QVERIFY(editor.pagesAreFresh() && editor.layer("Ground").gids == drawn);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.solve().showsMap());
        editor.act("generate");
        QVERIFY(editor.layer("Ground").gids != drawn && editor.layer("Trees").gids == trees);
        QCOMPARE(editor.layer("Ground").gids->at({2, 2}), sand);
        QVERIFY(editor.pagesAreFresh());
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.layer("Ground").gids == drawn && editor.generator().isDrawn());
    }

    void aTiledMapGrowsAndIsSavedWithItsNewLayers() {
        const LayerEditor editor;
        editor.openMeadowOnWangSet();
        editor.act("extend");
        editor.child<QWidget>("west").setProperty("value", 3);
        editor.clickButton("Extend");
        editor.act("newLayer");
        editor.press(Qt::Key_B);
        editor.drag({{5, 5}});
        editor.act("raiseLayer");
        editor.click("Trees", LayerEditor::Padlock);
        editor.save();

        const Project saved = levelAt(editor.files().path("level.tmx"));
        QCOMPARE(LayerEditor::outlineOf(saved), "Things Layer Trees Ground");
        QVERIFY(saved.size == (Extent{15, 12}) && saved.layers[2].style.isLocked);
        QVERIFY(gidsOf(saved) == gidsOf(editor.project()) && !saved.layers[1].gids->isBlank());
        QVERIFY(saved.layers[3].gids->at({0, 0}) != 0);
        QCOMPARE(saved.layers[2].gids->at({5, 1}), 3U);
        QVERIFY(!hasTiledEdits(editor.project()));
    }

    void aGoalOnATiledMapIsOfferedAProjectBeforeClosing() {
        const LayerEditor editor;
        editor.openMeadowOnWangSet();
        editor.act("addGoal");
        auto& tiles = editor.child<QListWidget>("goalTiles");
        tiles.setCurrentRow(0);
        QTest::keyClick(&tiles, Qt::Key_Space);
        editor.clickButton("OK");
        VERIFY_CONTAINS(editor.banner(), "keeps its cells");
        QVERIFY(editedCells(editor.project()).isBlank());

        editor.save();
        VERIFY_CONTAINS(editor.banner(), "goals");
        editor.window().close();
        editor.answer(QMessageBox::Save);
        QVERIFY(editor.window().isVisible());
        editor.chooseFile(editor.files().path("kept.tilewave"));
        VERIFY_CONTAINS(editor.files().read("kept.tilewave"), "\"goals\"");
    }

    void aTerrainOfAWangSetIsSketchedOnATiledLayer() {
        const LayerEditor editor;
        editor.openMeadowOnWangSet();
        editor.clickItem("terrains", 2);  // water
        editor.press(Qt::Key_K);
        editor.drag({{3, 6}, {8, 6}});
        for (int x = 3; x <= 8; ++x)
            QCOMPARE(editor.generator().settings.sketch.at({x, 5}).tile, tileAt(30));
    }

    void theCanvasStaysPutWhileLayersAreClicked() {
        const LayerEditor editor;
        const QSize room = editor.canvas().size();
        for (const char* action : {"newLayer", "groupLayers"}) {
            editor.act(action);
            QCOMPARE(editor.canvas().size(), room);
        }
        QVERIFY(!editor.child<QWidget>("seed").isEnabled());
    }

    void pinsAloneMayBeGivenUp() {
        const LayerEditor editor;
        editor.openMeadowOnWangSet();
        editor.clickItem("palette", 15);
        editor.drag({{2, 2}});
        editor.save();
        QVERIFY(editor.window().isWindowModified());
        editor.clickButton("The Map Is Enough");
        QVERIFY(!editor.window().isWindowModified());
    }

    void twoQuickChangesOfRulesBothTakeEffect() {
        const LayerEditor editor;
        editor.drop(meadowMap(editor.files()));
        editor.child<QAbstractButton>("keep-south").click();
        editor.child<QAbstractButton>("emptyIsTile").click();
        editor.settle();
        const SourceRequest& request = editor.document().source().request;
        QVERIFY(request.tiled.emptyIsTile && request.patterns.keptEdges[index(Direction::South)]);
    }

    void aTownIsSetAsideForLandAndComesBack() {
        const LayerEditor editor;
        editor.open("town");
        const Generator town = editor.generator();
        editor.act("landBrush");
        QVERIFY(editor.outline() == "Land" && editor.project().setAside.size() == 1);
        editor.drag({{3, 3}});
        editor.click("town");
        editor.settle();
        QVERIFY(editor.project().is3d() && editor.generator() == town);
        QVERIFY(editor.project().setAside.front().layers.front().land->cells.at({3, 3}));
    }
};

REGISTER_TEST(LayerDockTest)
#include "layer_dock_test.moc"
