// The tileset dialog, exceptions, diagnosis and art that changes.
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

#include "core/formats/map_json/map_json.h"
#include "tests/editor_support/editor.h"
#include "tests/support/registry.h"
#include "tests/support/sheets.h"
#include "widgets/controls/progress_strip.h"
#include "widgets/tileset_dialog/sheet_view.h"
#include "widgets/tileset_dialog/tileset_dialog.h"

using namespace tilewave;
using namespace tilewave::test;

/// Four pointy hexagons, of which the second has a road from west to east.
QImage hexagonSheet() {
    QImage sheet(192, 56, QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::darkGreen);
    for (const int x : {0, 48, 96, 144})
        painter.drawPolygon(
            QPolygon({{24, 0}, {48, 14}, {48, 42}, {24, 56}, {0, 42}, {0, 14}}).translated(x, 0));
    painter.fillRect(48, 24, 48, 8, Qt::yellow);
    painter.end();
    return sheet;
}

/// The editor, with a sheet dropped on it.
struct Importer : Editor {
    explicit Importer(const QImage& sheet) { drop(files().write("sheet.png", sheet)); }

    QString summary() const { return child<QLabel>("summary").text(); }

    void turnTo(int page) const {
        QTabBar* tabs = child<QTabWidget>("pages").tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
        settle();
    }

    void dragOnSheet(Point from, Point to, QPointF inside = {0.5, 0.5}) const {
        const auto& view = child<SheetView>();
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.positionIn(from, inside));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.positionIn(to, inside));
        settle();
    }

    /// Does not run the event loop, so a background edit that was started before is still pending.
    void clickAtOnce(const QString& text) const {
        for (QAbstractButton* button : child<TilesetDialog>().findChildren<QAbstractButton*>())
            if (button->text() == text) return button->click();
        qFatal("the dialog has no \"%s\"", qPrintable(text));
    }

    /// Accepts the dialog once it is idle.
    Recipe acceptedRecipe() const {
        waitUntil([this] { return child<TilesetEditSession>().isSettled(); });
        finish();
        return *document().source().request.recipe;
    }

    void finish() const {
        clickButton("Use These Tiles");
        waitUntil([this] { return window().findChild<TilesetDialog*>() == nullptr; });
    }
};

class TilesetsTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedSheetBecomesAnExportedMap() {
        QList<QImage> tiles = pathTiles(10);
        tiles << noisePicture(pathTileSize, 1).convertToFormat(QImage::Format_ARGB32) << QImage();
        const Importer editor(sheetOf(tiles, 4, 1, 2));
        QCOMPARE(editor.child<QSpinBox>("spacing").value(), 2);
        VERIFY_CONTAINS(editor.summary(), "17. Problems: 5");
        editor.dragOnSheet({0, 0}, {3, 3});
        editor.clickButton("Use Only These");
        VERIFY_CONTAINS(editor.summary(), "16. Problems: 0");
        editor.finish();

        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        editor.chooseFile(editor.files().path("map.json"));
        const NamedMap map = readMapJson(editor.files().path("map.json"));
        const auto maskAt = [&](Point at) {
            return pathMaskOf(map.tiles[index(map.cells.at(at))].name);
        };
        QSet<int> masks;
        forEachPoint({29, 18}, [&](Point at) {
            masks << maskAt(at);
            QCOMPARE(maskAt(at) >> 1 & 1, maskAt(at + Point{1, 0}) >> 3 & 1);
            QCOMPARE(maskAt(at) >> 2 & 1, maskAt(at + Point{0, 1}) & 1);
        });
        QCOMPARE(masks.size(), 16);
    }

    void aRouteOnAPlainSheetAsksForItsTiles() {
        const Importer editor(sheetOf(pathTiles(10), 4, 1, 2));
        editor.finish();
        editor.press(Qt::SHIFT | Qt::Key_R);
        editor.drag({{2, 9}, {12, 9}});
        VERIFY_CONTAINS(editor.banner(), "any tile will do");
        editor.child<QAction>("addGoal").trigger();
        editor.clickButton("Walkable");
        const QListWidgetItem& first = *editor.child<QListWidget>("goalTiles").item(0);
        QCOMPARE(first.checkState(), Qt::Checked);
        editor.clickButton("None");
        QCOMPARE(first.checkState(), Qt::Unchecked);
    }

    void aSheetOfHexagonsIsRecognisedAndGivesAMap() {
        const Importer editor(hexagonSheet());
        editor.finish();
        editor.settle();
        const Generator& made = editor.generator();
        QCOMPARE(made.settings.topology.shape(), CellShape::PointyHexagon);
        QVERIFY(made.hasMap() &&
                !made.model->rules.allows(stateAt(0), Direction::East, stateAt(1)) &&
                made.model->rules.allows(stateAt(0), Direction::South, stateAt(1)));
    }

    void theOldMapMayBeKeptWhenTheTilesetChanges() {
        const Importer editor(sheetOf(pathTiles(), 4, 0, 1));
        editor.finish();
        editor.settle();
        const auto names = [&] {
            const TileMap cells = editor.tiles();
            std::vector<std::string> named;
            for (const TileId tile : cells.values())
                named.push_back(editor.generator().model->tiles[index(tile)].name);
            return named;
        };
        const auto before = names();
        editor.child<QAction>("editTileset").trigger();
        editor.settle();
        editor.dragOnSheet({1, 0}, {1, 0});
        editor.clickButton("May be turned");
        editor.finish();
        editor.settle();
        QVERIFY(names() != before);
        editor.clickButton("Keep the Old Map");
        QVERIFY(names() == before);
    }

    void theToleranceIsLiveAndALayoutOverrulesIt() {
        const Importer editor(sheetOf(pathTiles(20), 4, 0, 1));
        editor.turnTo(1);
        VERIFY_CONTAINS(editor.child<QLabel>("borderVerdict").text(), "16 of 16");
        QTest::keyClick(&editor.child<QSlider>("tolerance"), Qt::Key_Home);
        editor.settle();
        VERIFY_CONTAINS(editor.child<QLabel>("borderVerdict").text(), "0 of 16");
        editor.turnTo(2);
        editor.clickButton("Find a Block");
        VERIFY_CONTAINS(editor.summary(), "Problems: 0");
        editor.clickButton("Undo");
        QVERIFY(!editor.summary().contains("Problems: 0"));
    }

    void quickEditsAllTakeEffectInOrder() {
        const Importer editor(sheetOf(pathTiles(20), 4, 0, 1));
        editor.clickAtOnce("Find a Block");
        editor.clickAtOnce("Use These Tiles");
        QVERIFY(editor.child<TilesetDialog>().isVisible());
        editor.clickAtOnce("May be turned");
        editor.clickAtOnce("Try Another Seed");
        editor.clickAtOnce("Add or Remove");
        editor.clickAtOnce("May be mirrored");
        editor.clickAtOnce("Undo");
        const Recipe recipe = editor.acceptedRecipe();
        QCOMPARE(recipe.blocks.size(), 1U);
        QCOMPARE(recipe.specialPairs.size(), 1U);
        QVERIFY(recipe.find("1,0")->turns && !recipe.find("1,0")->mirrors);
    }

    void aBackgroundEditStartsFromTheResultOfTheOneBefore() {
        const Importer editor(sheetOf(pathTiles(20), 4, 0, 1));
        editor.type("tileSize", "4");
        editor.settle();
        editor.type("tileSize", QString::number(pathTileSize));
        editor.clickAtOnce("Find a Block");
        const Recipe recipe = editor.acceptedRecipe();
        QCOMPARE(recipe.sheets.front().tileSize, pathTileSize);
        QCOMPARE(recipe.blocks.size(), 1U);
    }

    void aFailedOrCancelledEditKeepsTheLaterOnes() {
        const Importer editor(sheetOf(pathTiles(), 4, 0, 1));
        editor.type("tileSize", "200");
        editor.clickAtOnce("May be turned");
        editor.settle();
        VERIFY_CONTAINS(editor.summary(), "cannot be cut into tiles of 200");
        editor.clickAtOnce("Find a Block");
        editor.clickAtOnce("May be mirrored");
        editor.child<TilesetDialog>()
            .findChild<ProgressStrip*>()
            ->findChild<QToolButton*>()
            ->click();
        const Recipe recipe = editor.acceptedRecipe();
        QCOMPARE(recipe.sheets.front().tileSize, pathTileSize);
        QVERIFY(recipe.find("1,0")->turns && recipe.find("1,0")->mirrors);
    }

    void labelsArePaintedAndTurnWithTheTile() {
        const Importer editor(sheetOf({pathTile(0, 30), pathTile(2, 30), {}, {}}, 4, 0, 1));
        editor.dragOnSheet({1, 0}, {1, 0});
        editor.clickButton("May be turned");
        editor.turnTo(3);
        for (const int x : {0, 1}) editor.dragOnSheet({x, 0}, {x, 0});
        QTest::keyClick(&editor.child<QWidget>("mark"), Qt::Key_Down);
        editor.dragOnSheet({1, 0}, {1, 0}, {0.9, 0.5});
        editor.finish();
        const Source& source = editor.document().source();
        QCOMPARE(source.model.tiles.size(), 5U);
        QCOMPARE(source.labels[2][index(Direction::North)], "ABA");
        QCOMPARE(countStates(source.model.rules.side(Direction::East).allowed(stateAt(1))), 1U);
    }

    void aHexagonIsLabelledOnTheSideThatIsClicked() {
        const Importer editor(hexagonSheet());
        editor.turnTo(3);
        for (const int x : {0, 1, 2, 3}) editor.dragOnSheet({x, 0}, {x, 0});
        QTest::keyClick(&editor.child<QWidget>("mark"), Qt::Key_Down);
        editor.dragOnSheet({2, 0}, {2, 0}, {0.7, 0.18});
        editor.dragOnSheet({3, 0}, {3, 0}, {0.3, 0.82});
        editor.finish();
        const RuleSet& rules = editor.document().source().model.rules;
        QVERIFY(rules.allows(stateAt(2), Direction::NorthEast, stateAt(3)));
        QCOMPARE(countStates(rules.side(Direction::NorthEast).allowed(stateAt(2))), 1U);
        QCOMPARE(countStates(rules.side(Direction::East).allowed(stateAt(2))), 4U);
    }

    void theSheetCanBePaintedWithInstead() {
        const Importer editor(sheetOf(pathTiles(), 4, 0, 1));
        editor.clickButton("Paint a Map with It");
        editor.clickButton("Create");
        QCOMPARE(editor.project().tiled->scene.tilesets.entries().front().set->idCount(), 16);
        QCOMPARE(editor.project().cellSize(), QSize(pathTileSize, pathTileSize));
    }

    void artThatChangesOnDiskIsReloadedAndTheTilesetReused() {
        const Importer editor(sheetOf(pathTiles(), 4, 0, 1));
        editor.finish();
        editor.press(QKeySequence::Save);
        editor.chooseFile(editor.files().path("first.tilewave"));
        const TileMap map = editor.tiles();
        QList<QImage> tiles = pathTiles();
        tiles[0].setPixel(8, 8, 0xffff0000);
        editor.files().write("sheet.png", sheetOf(tiles, 4, 0, 1));
        waitUntil(
            [&] { return editor.generator().art()->draw(tileAt(0), 0, pathTileSize) == tiles[0]; });
        QVERIFY(editor.tiles() == map && !editor.window().isWindowModified() &&
                editor.pagesAreFresh());

        editor.open("island");
        editor.child<QAction>("reuseTileset").trigger();
        editor.chooseFile(editor.files().path("first.tilewave"));
        QVERIFY(editor.tiles() == map);
    }

    void anUglySeamIsForbiddenAndSaysSo() {
        const Editor editor;
        const TileMap before = editor.tiles();
        const auto seams = [](const TileMap& map) {
            QList<Point> found;
            forEachPoint({29, 19}, [&](Point at) {
                if (map.at(at) == tileAt(4) && map.at(at + Point{1, 0}) == tileAt(5)) found << at;
            });
            return found;
        };
        editor.press(Qt::Key_J);
        const Point cell = seams(before).front();
        QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton, {},
                          editor.canvas().positionOf({cell.x + 0.9, cell.y + 0.5}).toPoint());
        editor.settle();
        QVERIFY(seams(editor.tiles()).isEmpty());
        VERIFY_CONTAINS(editor.banner(), "may no longer have \"mountain\" on its right");
        QVERIFY(std::ranges::equal(editor.tiles().row(1), before.row(1)));
        VERIFY_CONTAINS(
            editor.child<QTableView>("rules").model()->index(4, 6).data(Qt::ToolTipRole).toString(),
            "forbidden by you");
    }

    void aSideShowsWhatFitsAndProblemsAreLive() {
        const Editor editor;
        editor.child<QDockWidget>("fitsDock").raise();
        QTest::mouseClick(&editor.child<QWidget>("northSide"), Qt::LeftButton);
        const QAbstractItemModel& fits = *editor.child<QListView>("fits").model();
        QCOMPARE(fits.index(0, 0).data().toString(), "forest\nthe ladder");
        for (int pair = 0; pair < 2; ++pair) {
            editor.clickItem("fits", 0);
            editor.clickButton("Forbid");
        }
        QCOMPARE(editor.child<QDockWidget>("problemsDock").windowTitle(), "Problems (2)");
        VERIFY_CONTAINS(editor.child<QListWidget>("findings").item(1)->text(),
                        "Nothing fits \"mountain\" above it");
    }

    void aFailureDrawsTheMissingTileAndOffersAFix() {
        const Importer editor(sheetOf({pathTile(2), {}, {}, {}}, 4, 0, 1));
        editor.finish();
        VERIFY_CONTAINS(editor.banner(), "What is missing at");
        QVERIFY(!editor.document().notice().picture.isNull());
        editor.clickButton("Export a Template…");
        editor.chooseFile(editor.files().path("t.png"));
        QCOMPARE(QImage(editor.files().path("t.png")).width(), pathTileSize);
        editor.clickButton("Allow \"0,0\" There");
        VERIFY_CONTAINS(editor.status(), "no seam breaks a rule");
    }

    void aLadderOfOnesOwnGetsItsOwnArt() {
        const Editor editor;
        editor.child<QAction>("ownLadder").trigger();
        editor.clickItem("ladder", 5);
        editor.clickButton("Add");
        QWidget* name = editor.child<QWidget>("ladder").focusWidget();
        QTest::keyClicks(name, "snow");
        QTest::keyClick(name, Qt::Key_Tab);
        editor.clickButton("OK");
        QCOMPARE(editor.document().model().tiles.back().name, "snow");
        const TileMap map = editor.tiles();
        QVERIFY(std::ranges::count(map.values(), tileAt(6)) > 0);

        editor.child<QAction>("swapArt").trigger();
        editor.chooseFile(editor.files().write("snow.png", pathTile(15)));
        QCOMPARE(editor.generator().art()->draw(tileAt(6), 0, pathTileSize), pathTile(15));
        QVERIFY(editor.tiles() == map);
    }

    void newShowsThumbnailsThatOpen() {
        const Editor editor;
        editor.child<QMenu>("new").popup({});
        editor.settle();
        const auto& gallery = editor.child<QListWidget>("gallery");
        for (int row = 0; row < gallery.count(); ++row)
            QVERIFY(!gallery.item(row)->data(Qt::DecorationRole).value<QPixmap>().isNull());
        editor.clickItem("gallery", 2);
        VERIFY_CONTAINS(editor.window().windowTitle(), "dungeon");
    }
};

REGISTER_TEST(TilesetsTest)
#include "tilesets_test.moc"
