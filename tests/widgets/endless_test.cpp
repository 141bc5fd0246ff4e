// Endless worlds in the editor.
#include <QAction>
#include <QTest>

#include "core/document/far_edits.h"
#include "core/document/window_moving.h"
#include "core/document/world_window.h"
#include "core/project/project_file.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class EndlessEditorTest : public QObject {
    Q_OBJECT

    static void makeEndless(const Editor& editor) {
        editor.child<QAction>("endless").trigger();
        editor.settle();
    }

    static void goToColumn(const Editor& editor, const QString& column) {
        editor.type("worldX", column);
        editor.settle();
    }

private slots:
    void theWindowFollowsAPanAndTheCellsStayUnderThePointer() {
        const Editor editor;
        makeEndless(editor);
        const TileMap before = editor.tiles();
        const std::size_t steps = editor.document().history().position();
        const QPoint target = editor.positionOf({40, 30});
        editor.press(Qt::Key_B);
        editor.canvas().setAttribute(Qt::WA_UnderMouse);
        QTest::mousePress(editor.canvas().viewport(), Qt::MiddleButton, {},
                          editor.positionOf({70, 30}));
        QTest::mouseRelease(editor.canvas().viewport(), Qt::MiddleButton, {}, target);
        waitUntil([&] { return editor.project().world() != Point(); });
        editor.settle();
        const Point world = editor.project().world().value();
        QVERIFY(std::abs(world.x - 30) <= 2 && std::abs(world.y) <= 2);
        QCOMPARE_LE((editor.positionOf(Point{70, 30} - world) - target).manhattanLength(), 3);
        QVERIFY((editor.session().toolState.cursorCell() == Point{70, 30} - world));
        const Extent shared{40, 40};
        QVERIFY((Box{Point{40, 10}, shared}.partOf(before) ==
                 Box{Point{40, 10} - world, shared}.partOf(editor.generator().map.toGrid())));
        QCOMPARE(editor.document().history().position(), steps);
        QVERIFY(editor.pagesAreFresh());
    }

    void aStrokeIsKeptFarAwayAndInTheFileUntilTheSeedChanges() {
        const Editor editor;
        makeEndless(editor);
        const TileMap untouched = editor.tiles();
        editor.clickItem("palette", "mountain");
        editor.drag({{20, 20}, {60, 20}});
        editor.settle();
        const Generator painted = editor.generator();
        QVERIFY(painted.map.toGrid() != untouched);
        goToColumn(editor, "1000000000");
        QVERIFY(editor.generator().settings.pins.isBlank());

        saveProject(editor.files().path("w.tilewave"), editor.project(), unwatched());
        editor.open(editor.files().path("w.tilewave"));
        goToColumn(editor, "0");
        QVERIFY(editor.generator().map == painted.map &&
                editor.generator().settings.pins == painted.settings.pins);
        QVERIFY(!editor.document().active().farEdits);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.document().active().farEdits);
        editor.press(Qt::Key_N);
        QVERIFY(!editor.document().active().farEdits);
    }

    void paintedTerrainIsKeptFarAwayAndGenerateChangesLittleRoundIt() {
        const Editor editor;
        editor.open("kingdom");
        makeEndless(editor);
        const TileCells untouched = editor.generator().map;
        editor.clickItem("terrains", "Water");
        editor.drag({{20, 41}, {23, 41}});
        const std::vector<TerrainStroke> strokes = editor.generator().settings.strokes;
        goToColumn(editor, "1000");
        QVERIFY(editor.generator().settings.strokes.empty());
        saveProject(editor.files().path("w.tilewave"), editor.project(), unwatched());
        editor.open(editor.files().path("w.tilewave"));
        goToColumn(editor, "0");
        QVERIFY(!strokes.empty() && editor.generator().settings.strokes == strokes);

        editor.solve().generate();
        editor.settle();
        int furthest = 0;
        editor.generator().map.forEachDifference(untouched, [&](Point cell) {
            furthest = std::max({furthest, std::abs(cell.x - 21), std::abs(cell.y - 41)});
        });
        QVERIFY2(furthest > 0 && furthest <= 10, qPrintable(QString::number(furthest)));
    }

    void erasedPiecesAndDeletedChangedAndOwnObjectsAreKept() {
        const Editor editor;
        editor.open("kingdom");
        makeEndless(editor);
        Project edited = editor.project();
        for (Layer& layer : edited.layers) {
            if (layer.gids && layer.placer) layer.gids = GidCells(edited.size);
            if (!layer.objects) continue;
            if (layer.objects->size() > 2) {
                layer.objects->removeLast();
                layer.objects->front().set("name", "renamed");
                layer.objects->back().moveBy({48, 0});
            }
            *layer.objects << MapObject::point({100, 70});
        }
        editor.document().commit(edited, "Edit");
        editor.settle();
        const auto handWork = [&] {
            QStringList lines;
            for (const Layer& layer : editor.project().layers) {
                if (layer.gids) lines << tilesOfGids(editor.project(), layer);
                for (const MapObject& object : layer.objects.value_or(MapObjects()))
                    lines << QString("%1 %2 %3")
                                 .arg(object->name)
                                 .arg(object->position.x())
                                 .arg(object->position.y());
            }
            lines.sort();
            return lines;
        };
        const QStringList before = handWork();
        QVERIFY(before.contains(" 100 70") && !before.filter("renamed").isEmpty());
        goToColumn(editor, "-999999999");
        QVERIFY(!handWork().contains(" 100 70"));
        saveProject(editor.files().path("w.tilewave"), editor.project(), unwatched());
        editor.open(editor.files().path("w.tilewave"));
        goToColumn(editor, "0");
        QCOMPARE(handWork(), before);
    }

    void aWorldThatNobodyEditedKeepsNothingOfThePlacesThatItLeaves() {
        const Editor editor;
        editor.open("kingdom");
        makeEndless(editor);
        saveProject(editor.files().path("w.tilewave"), editor.project(), unwatched());
        Project project = loadProject(editor.files().path("w.tilewave"), unwatched());
        const auto keepsNothingAt = [&](Point place) {
            project = movedWindow(project, {place, project.size}, unwatched());
            return std::ranges::all_of(project.layers,
                                       [](const Layer& layer) { return !layer.farEdits; });
        };
        QVERIFY(keepsNothingAt({71, -33}) && keepsNothingAt({500, 0}));
        // A window can be left before it has been made.
        project = blankWindow(project, {{-90, 0}, project.size});
        QVERIFY(keepsNothingAt({900, 0}));
    }

    void savingLeavesTheLevelThatAWorldWasLearnedFrom() {
        const Editor editor;
        editor.files().run("generate pipes --size 12x12 -o level.tmx");
        const QByteArray level = editor.files().read("level.tmx");
        editor.open(editor.files().path("level.tmx"));
        editor.choose("guide", "None");
        makeEndless(editor);
        VERIFY_CONTAINS(editor.banner(), "has been replaced");
        editor.press(QKeySequence::SelectAll);
        editor.press(Qt::Key_Delete);
        editor.settle();
        goToColumn(editor, "90");
        editor.press(QKeySequence::Save);
        editor.chooseFile(editor.files().path("world.tilewave"));
        editor.press(QKeySequence::Save);
        editor.settle();
        QCOMPARE(editor.files().read("level.tmx"), level);
        const Project saved = loadProject(editor.files().path("world.tilewave"), unwatched());
        QVERIFY(saved.world() && saved.layers.front().farEdits);
    }

    void aGoalIsRefusedByName() {
        const Editor editor;
        editor.open("crypt");
        makeEndless(editor);
        VERIFY_CONTAINS(editor.banner(), "needs the whole map");
        QVERIFY(!editor.project().world() && !editor.child<QAction>("endless").isChecked());
    }

    void aNewMapThatASweepWouldStreakIsMadeInBlocks() {
        const Editor editor;
        editor.open("pipes");
        editor.type("width", "200");
        QCOMPARE(editor.generator().settings.order, Order::Auto);
        editor.type("height", "100");
        QCOMPARE(editor.generator().settings.order, Order::Blocks);
        editor.choose("order", "Auto");
        QCOMPARE(editor.generator().settings.order, Order::Auto);
    }
};

REGISTER_TEST(EndlessEditorTest)
#include "endless_test.moc"
