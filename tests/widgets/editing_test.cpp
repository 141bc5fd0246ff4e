// Ten minutes of plain editing, in the window.
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTableWidget>

#include "core/document/seam_edits.h"
#include "tests/editor_support/designer.h"
#include "tests/support/registry.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

class EditingTest : public QObject {
    Q_OBJECT

    static constexpr Gid houseCorner = 9;

    static const MapObjects& objectsIn(const Editor& editor) {
        return *layerNamed(editor.project(), "Objects").objects;
    }

private slots:
    void aVillageIsBuiltFromAPlainSheetAndTiledDrawsItAsWeDo() {
        const Designer editor;
        editor.drawVillage();
        QCOMPARE(editor.document().ruledLayer(), LayerId::None);
        QCOMPARE(copiesOf(villageTree, editor.gids("Things")), 5);
        editor.takeFromSheet(villageWell);
        editor.keys("X Z");
        editor.drag({{8, 8}});

        editor.keys("M");
        editor.drag({{12, 3}, {14, 5}});
        editor.drag({{13, 4}, {3, 3}, {17, 3}});
        editor.keys("Left Ctrl+D I");
        QCOMPARE(editor.gids("Things").at({15, 2}), houseCorner);
        QCOMPARE(copiesOf(villageHouse, editor.gids("Things")), 2);
        editor.drag({{6, 6}});
        editor.type("objectName", "spawn");
        QCOMPARE(treeOf(editor.project()), "Objects, Things, Water, Ground");

        editor.keys("Ctrl+S");
        editor.chooseFile(editor.files().path("mine.tmx"));
        QVERIFY(!editor.window().isWindowModified());
        const Project saved = levelAt(editor.files().path("mine.tmx"));
        const MapObject spawn = layerNamed(saved, "Objects").objects->front();
        QVERIFY(spawn->name == u"spawn" && spawn->shape == ObjectShape::Point &&
                QRectF(96, 96, 16, 16).contains(spawn->position));

        editor.child<QAction>("exportTiled").trigger();
        editor.chooseFile(editor.files().path("export.tmj"));
        const QImage theirs = drawnByTiled(editor.files().path("export.tmj"), {"Objects"});
        QCOMPARE(differenceOf(drawnByUs(editor.project()), theirs), 0);
        for (const char* overlay : {"showObjects", "grid"})
            editor.child<QAction>(overlay).setChecked(false);
        editor.canvas().zoomToActualSize();
        QCOMPARE(editor.shownMap(), theirs.convertToFormat(QImage::Format_RGB32));
    }

    void everyEditIsOneStepThatUndoesExactly() {
        const Designer editor;
        editor.drawVillage();
        const auto act = [&](const char* name) {
            return [&editor, name] { editor.child<QAction>(name).trigger(); };
        };
        const auto keys = [&](const char* names) {
            return [&editor, names] { editor.keys(names); };
        };
        const auto select = [&] {
            editor.keys("Ctrl+D M");
            editor.drag({{2, 2}, {5, 4}});
        };
        const auto dragWith = [&](const char* key, const std::vector<Point>& path) {
            return [=, &editor] {
                editor.keys(key);
                editor.drag(path);
            };
        };
        const std::vector<std::function<void()>> edits = {
            keys("Right Down Z X"),
            keys("Y"),
            keys("Ctrl+X"),
            keys("Ctrl+Shift+V"),
            dragWith("Ctrl+V", {{9, 8}}),
            dragWith("R", {{14, 7}, {19, 9}}),
            dragWith("E", {{0, 12}, {6, 12}}),
            keys("C"),
            act("duplicateLayer"),
            act("mergeLayer"),
            [&] { QTest::keyClick(&editor.child<QSlider>("opacity"), Qt::Key_PageDown); },
            dragWith("O", {{1, 1}, {2, 2}, {4, 3}}),
            dragWith("U", {{7, 7}}),
            dragWith("S", {{7, 7}, {8, 9}}),
            keys("Del"),
            act("crop"),
            act("removeTileset")};
        for (std::size_t i = 0; i < edits.size(); ++i) {
            if (i < 3 || i + 2 == edits.size()) select();
            const Project before = editor.project();
            const std::size_t position = editor.document().history().position();
            edits[i]();
            editor.settle();
            const Project after = editor.project();
            QVERIFY2(
                editor.document().history().position() == position + 1 && editor.pagesAreFresh(),
                qPrintable(QString::number(i)));
            const QList<qsizetype> selected = editor.session().toolState.selectedObjects();
            editor.keys("Ctrl+Z");
            QVERIFY(editor.project() == before && editor.pagesAreFresh());
            editor.keys("Ctrl+Shift+Z");
            QVERIFY(editor.project() == after);
            editor.session().toolState.selectObjects(selected);
        }
        editor.clickItem("history", 1);
        QCOMPARE(treeOf(editor.project()), "Ground");
    }

    void aStampIsTakenAcrossLayersSavedAndUsedAgain() {
        Designer editor;
        editor.drawVillage();
        editor.drag({{18, 10}, {20, 12}}, Qt::RightButton);
        VERIFY_CONTAINS(editor.banner(), "hold Shift");
        editor.drag({{18, 10}, {20, 12}}, Qt::RightButton, Qt::ShiftModifier);
        editor.drag({{8, 7}});
        QCOMPARE(editor.gids("Water").at({7, 6}), editor.gids("Water").at({18, 10}));
        editor.child<QAction>("saveStamp").trigger();
        editor.settle();

        editor.relaunch();
        editor.startMap({9, 9});
        editor.clickItem("stamps", 0);
        editor.drag({{4, 4}});
        QCOMPARE(treeOf(editor.project()), "Water, Ground");
        QCOMPARE(editor.gids("Water").at({3, 3}), 4U);
    }

    void altPicksAndShiftDrawsALine() {
        const Designer editor;
        editor.drawVillage();
        editor.drag({{2, 2}}, Qt::LeftButton, Qt::AltModifier);
        editor.drag({{1, 8}});
        editor.drag({{9, 8}}, Qt::LeftButton, Qt::ShiftModifier);
        for (int x = 0; x < 11; ++x)
            QCOMPARE(editor.gids("Things").at({x, 8}), x % 10 == 0 ? 0 : houseCorner);
    }

    void theBucketStopsAtTheSelection() {
        const Designer editor;
        editor.startMap({12, 8});
        editor.keys("M");
        editor.drag({{2, 2}, {5, 4}});
        editor.takeFromSheet({0, 0, 1, 1});
        editor.keys("F");
        editor.drag({{3, 3}});
        int filled = 0;
        editor.gids("Ground").forEachSet([&](Point, Gid) { ++filled; });
        QCOMPARE(filled, 4 * 3);
    }

    void objectsAreMovedResizedAndGivenProperties() {
        const Designer editor;
        editor.startMap({12, 9});
        editor.keys("O");
        editor.drag({{1, 1}, {3, 2}}, Qt::LeftButton, Qt::ControlModifier);
        const QRectF box(objectsIn(editor)[0]->position, objectsIn(editor)[0]->size);
        QCOMPARE(box.size(), QSizeF(32, 16));

        editor.keys("S");
        const auto dragPixels = [&](QPointF from, QPointF to) {
            QTest::mousePress(editor.canvas().viewport(), Qt::LeftButton, {},
                              editor.canvas().positionOf(from / 16).toPoint());
            QTest::mouseRelease(editor.canvas().viewport(), Qt::LeftButton, {},
                                editor.canvas().positionOf(to / 16).toPoint());
        };
        dragPixels(box.bottomRight(), box.bottomRight() + QPointF(5, 20));
        dragPixels(box.center(), box.center() + QPointF(30, 0));
        editor.keys("Down");
        QCOMPARE(QRectF(objectsIn(editor)[0]->position, objectsIn(editor)[0]->size),
                 box.adjusted(30, 1, 35, 21));

        editor.type("objectClass", "trigger");
        editor.clickButton("Add a Property");
        QTest::keyClicks(editor.window().focusWidget(), "damage");
        QTest::keyClick(editor.window().focusWidget(), Qt::Key_Return);
        editor.settle();
        editor.choose("propertyType", "int");
        editor.child<QTableWidget>("properties").item(0, 2)->setText("lots");
        QCOMPARE(objectsIn(editor)[0]->className, "trigger");
        QVERIFY(objectsIn(editor)[0]->properties == Properties({{"damage", "int", "0"}}));

        editor.keys("Ctrl+C Ctrl+V");
        QCOMPARE(objectsIn(editor)[1]->properties.size(), 1);
        QVERIFY(objectsIn(editor)[1]->id != objectsIn(editor)[0]->id);
    }

    void collisionIsShownAndAnimatedTilesPlay() {
        const Designer editor;
        editor.drawVillage();
        const auto inTree = [&] {
            return editor.canvas().viewport()->grab().toImage().pixel(editor.positionOf({2, 12}));
        };
        editor.hover({20, 2});
        const QRgb plain = inTree();
        editor.keys("C");
        QVERIFY(qRed(inTree()) > qRed(plain) + 40);

        editor.files().write("s.png", noisePicture(16, 1));
        const QString tileset =
            R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="s.png"/>
            <tile id="0"><animation><frame tileid="2" duration="60"/><frame tileid="1" duration="60"/></animation></tile></tileset>)";
        const QString object =
            R"(<objectgroup name="B"><object id="1" gid="1" x="0" y="8" width="8" height="8"/></objectgroup>)";
        for (const QString& layers :
             {layerText("A", 2, {1, 4}), layerText("A", 2, {0, 4}) + object}) {
            editor.open(editor.files().write("a.tmx", mapText({2, 1}, tileset + layers).toUtf8()));
            const QImage first = editor.shownMap();
            waitUntil([&] { return editor.shownMap() != first; });
            editor.child<QAction>("animate").trigger();
            QVERIFY(editor.pagesAreFresh());
            editor.child<QAction>("animate").trigger();
        }
    }

    void draggedCellsShowAtOnceAndMoveOnRelease() {
        const Designer editor;
        editor.drawVillage();
        editor.keys("Ctrl+Alt+A M");
        editor.drag({{0, 10}, {5, 14}});
        QWidget* viewport = editor.canvas().viewport();
        const auto shownAt = [&](Point cell) {
            return viewport->grab().toImage().pixel(editor.positionOf(cell));
        };
        const QRgb tree = shownAt({2, 12});
        const Project before = editor.project();
        const auto carry = [&] {
            QTest::mousePress(viewport, Qt::LeftButton, {}, editor.positionOf({2, 12}));
            QTest::mouseMove(viewport, editor.positionOf({12, 2}));
            waitUntil([&] { return shownAt({12, 2}) == tree && shownAt({2, 12}) != tree; });
        };
        carry();
        QVERIFY(editor.project() == before);
        editor.keys("Esc");
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, editor.positionOf({12, 2}));
        editor.settle();
        QCOMPARE(shownAt({2, 12}), tree);
        QVERIFY(editor.document().shown() == before);

        carry();
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, editor.positionOf({12, 2}));
        editor.settle();
        QVERIFY(editor.project() != before && !editor.session().toolState.lifted().drawing);
        QCOMPARE(shownAt({12, 2}), tree);
    }

    void theSwitchChoosesPlainStrokesAndASelectionIsMended() {
        const Designer editor;
        editor.keys("B Shift+M Shift+B");
        editor.drag({{1, 1}});
        VERIFY_CONTAINS(editor.status(), "broken seams: 4");
        editor.keys("M");
        editor.drag({{0, 0}, {3, 3}});
        editor.clickButton("Mend the Seams");
        VERIFY_CONTAINS(editor.status(), "no seam breaks a rule");
    }

    void aClashOffersToPaintAnyway() {
        const Designer editor;
        editor.keys("B");
        editor.drag({{1, 1}});
        editor.clickItem("palette", "sea");
        editor.drag({{2, 1}});
        editor.clickButton("Do It Anyway");
        QCOMPARE(editor.generator().map.at({2, 1}), tileAt(1));
        QVERIFY(!brokenSeamsOf(editor.generator(), unwatched()).empty());
    }

    void whatWasDrawnIsAnExample() {
        const Designer editor;
        editor.drawVillage();
        editor.child<QAction>("generateLike").trigger();
        editor.settle();
        QCOMPARE(editor.session().files.maps().count(), 2);
        QCOMPARE(treeOf(editor.project()), "Things, Water, Ground");
        QVERIFY(copiesOf(villageHouse, editor.gids("Things")) > 2 &&
                copiesOf(villageTree, editor.gids("Things")) > 5);
        QVERIFY(editor.pagesAreFresh());
    }

    void aSheetIsPaintedOverAGeneratedMapAndFollowsItsFile() {
        const Designer editor;
        villageMap(editor.files());
        editor.child<QAction>("addTileset").trigger();
        editor.chooseFile(editor.files().path("village.png"));
        editor.clickButton("Add");
        editor.takeFromSheet({0, 0, 1, 1});
        editor.drag({{5, 5}});
        editor.clickItem("layers", "island");
        editor.keys("N");
        QCOMPARE(editor.gids("Details").at({5, 5}), 1U);

        // It is gone for a while, and comes back older than it was.
        QImage sheet(editor.files().path("village.png"));
        sheet.fill(Qt::red);
        QVERIFY(QFile::remove(editor.files().path("village.png")));
        QTest::qWait(400);
        QFile older(editor.files().write("older.png", sheet));
        QVERIFY(older.open(QIODevice::ReadWrite) &&
                older.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                  QFile::FileModificationTime));
        older.close();
        QVERIFY(older.rename(editor.files().path("village.png")));
        waitUntil([&] {
            return editor.project().tiled->scene.tilesets.entries()[0].set->pictureOf(0).pixel(
                       0, 0) == 0xffff0000;
        });
        QVERIFY(editor.pagesAreFresh());
    }

    void theMapIsResizedAboutAnAnchor() {
        const Designer editor;
        editor.drawVillage();
        editor.child<QAction>("resize").trigger();
        QTest::keySequence(&editor.child<QWidget>("resizeWidth"), QKeySequence::SelectAll);
        QTest::keyClicks(&editor.child<QWidget>("resizeWidth"), "30");
        editor.clickButton("Right");
        editor.clickButton("OK");
        QCOMPARE(editor.project().size, Extent({30, 15}));
        QCOMPARE(editor.gids("Things").at({8, 2}), houseCorner);
    }
};

REGISTER_TEST(EditingTest)
#include "editing_test.moc"
