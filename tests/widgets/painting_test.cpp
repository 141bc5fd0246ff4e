// Painting through the solver, and selections.
#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>

#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

constexpr TileId deepSea = tileAt(0);
constexpr TileId mountain = tileAt(5);

void paint(const Editor& editor, TileId tile, const std::vector<Point>& cells) {
    editor.clickItem("palette", int(index(tile)));
    editor.drag(cells);
}

const Region& selectionIn(const Editor& editor) {
    return editor.session().toolState.selection();
}

}  // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPaintsTheCellUnderItOnEveryGrid() {
        for (const char* grid :
             {"Isometric", "Pointy hexagons", "Flat hexagons", "Irregular quads"}) {
            const Editor editor;
            editor.choose("grid", grid);
            editor.settle();
            editor.clickItem("palette", "mountain");
            editor.drag({{5, 7}});
            const Generator& island = editor.generator();
            QVERIFY(island.settings.topology.kind != GridKind::Square);
            QVERIFY(island.settings.pins.at({5, 7}) &&
                    island.map.at({5, 7}) == island.settings.pins.at({5, 7}).tile);
            QVERIFY(
                verify(*island.model, island.map.toGrid(), island.settings.lattice(), unwatched())
                    .legal());
            QVERIFY2(editor.pagesAreFresh(), grid);
        }
    }

    void thePreviewIsWhatTheClickMakes() {
        const Editor editor;
        const TileCells before = editor.generator().map;
        editor.clickItem("palette", 5);
        editor.hover({1, 1});
        const TileMap preview = editor.tiles();
        QCOMPARE(preview.at({1, 1}), mountain);
        QVERIFY(editor.generator().map == before && !editor.window().isWindowModified());
        editor.hover({-1, 5});
        QVERIFY(editor.tiles() == before.toGrid());
        editor.drag({{1, 1}});
        QVERIFY(editor.generator().map.toGrid() == preview);
        VERIFY_CONTAINS(editor.status(), "no seam breaks a rule");
    }

    void pinsAreVisibleKeptByNewSeedsAndRemovable() {
        const Editor editor;
        paint(editor, mountain, {{2, 2}, {6, 2}});
        for (const char* seed : {"2", "3"}) {
            editor.type("seed", seed);
            editor.settle();
            for (int x = 2; x <= 6; ++x) QCOMPARE(editor.generator().map.at({x, 2}), mountain);
        }
        const QImage marked = editor.shownMap();
        editor.press(Qt::Key_P);
        QVERIFY(editor.shownMap() != marked);

        const TileCells map = editor.generator().map;
        editor.drag({{0, 2}, {9, 2}}, Qt::RightButton);
        QVERIFY(editor.generator().settings.pins.isBlank() && editor.generator().map == map);
    }

    void pinsThatClashAreNamedAndTheMapStays() {
        const Editor editor;
        paint(editor, mountain, {{3, 9}});
        const Project before = editor.project();
        paint(editor, deepSea, {{5, 9}});
        VERIFY_CONTAINS(editor.banner(), "\"mountain\" at (3, 9) and \"deep-sea\" at (5, 9)");
        QCOMPARE(editor.document().notice().clash.size(), 2U);
        QVERIFY(editor.project() == before && editor.tiles() == generatorOf(before).map.toGrid());

        QTest::keyClick(&editor.child<QComboBox>("border"), Qt::Key_Down);
        editor.settle();
        VERIFY_CONTAINS(editor.banner(), "the border's \"deep-sea\"");
        QVERIFY(editor.tiles() == generatorOf(before).map.toGrid());
        editor.drag({{3, 9}}, Qt::RightButton);
        QCOMPARE(editor.banner(), "");
        QCOMPARE(editor.generator().map.at({0, 9}), deepSea);
    }

    void selectionsCombine() {
        const Editor editor;
        editor.press(Qt::Key_M);
        editor.drag({{2, 2}, {5, 4}});
        editor.drag({{6, 2}, {9, 4}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({{0, 4}, {20, 6}}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(selectionIn(editor) == rectangleOf({30, 19}, {2, 2}, {9, 3}));
        editor.press(Qt::CTRL | Qt::Key_D);
        editor.press(Qt::Key_Q);
        editor.drag({{2, 2}, {14, 2}, {2, 14}});
        QVERIFY(selectionIn(editor).at({5, 5}) && !selectionIn(editor).at({12, 12}));
        editor.press(Qt::Key_W);
        editor.drag({{0, 0}});
        QVERIFY(selectionIn(editor) == regionWhere({30, 19}, [&](Point at) {
                    return editor.generator().map.at(at) == deepSea;
                }));
        editor.press(Qt::Key_Escape);
        QVERIFY(!selectionIn(editor).hasCells());
    }

    void aSelectionIsClearedRerolledAndPinned() {
        const Editor editor;
        const TileCells before = editor.generator().map;
        editor.press(Qt::Key_M);
        editor.drag({{5, 3}, {24, 12}});
        editor.clickButton("Clear");
        VERIFY_CONTAINS(editor.status(), "decided 370 / 570");
        editor.clickButton("Re-roll");
        VERIFY_CONTAINS(editor.status(), "decided 570 / 570");
        const TileCells rolled = editor.generator().map;
        QVERIFY(rolled != before);
        rolled.forEachDifference(before, [&](Point at) { QVERIFY(selectionIn(editor).at(at)); });
        editor.clickButton("Pin");
        editor.clickButton("New Seed");
        editor.generator().map.forEachDifference(
            rolled, [&](Point at) { QVERIFY(!selectionIn(editor).at(at)); });
    }

    void copiedCellsArePastedAndJoined() {
        const Editor editor;
        const TileCells before = editor.generator().map;
        editor.press(Qt::Key_M);
        editor.drag({{13, 7}, {15, 9}});
        editor.press(QKeySequence::Copy);
        editor.press(QKeySequence::Paste);
        editor.drag({{2, 2}});
        forEachPoint({3, 3}, [&](Point at) {
            QCOMPARE(editor.generator().map.at(at + Point{1, 1}), before.at(at + Point{13, 7}));
        });
        Job job;
        QVERIFY(
            verify(editor.document().model(), editor.tiles(), {editor.tiles().extent(), {}}, job)
                .legal());
    }

    void theMapGrowsRoundItsOldCells() {
        const Editor editor;
        const TileCells before = editor.generator().map;
        editor.clickButton("Extend…");
        editor.child<QSpinBox>("north").setValue(2);
        editor.type("west", "5");
        editor.settle();
        QCOMPARE(editor.child<QSpinBox>("width").value(), 35);
        QVERIFY(TileCells(editor.tiles()).reframed({30, 19}, {-5, -2}) == before);
        VERIFY_CONTAINS(editor.status(), "decided 735 / 735");
    }

    void aThumbnailGivesItsSeed() {
        const Editor editor;
        const auto& strip = editor.child<QListWidget>("seeds");
        const auto picture = [&](int row) {
            return strip.item(row)->data(Qt::DecorationRole).value<QPixmap>().toImage();
        };
        waitUntil([&] { return !picture(3).isNull(); });
        QVERIFY(picture(3) != picture(2));
        editor.clickItem("seeds", 3);
        QCOMPARE(editor.generator().settings.seed, 4U);
        QCOMPARE(strip.item(0)->text(), "1");
        editor.clickButton("More");
        QCOMPARE(strip.item(0)->text().toInt(), 1 + strip.count());
    }

    void aSliderDragIsOneStepAndGenerateCanBeUndone() {
        const Editor editor;
        paint(editor, mountain, {{2, 2}});
        const Project painted = editor.project();
        auto& slider = editor.child<QSlider>("coherence");
        const QPoint handle(slider.width() / 6 + 4, slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        for (const int x : {30, 60, 90}) QTest::mouseMove(&slider, handle + QPoint(x, 0));
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, handle + QPoint(90, 0));
        QVERIFY(editor.generator().settings.coherence > 4);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.project() == painted);
        editor.clickButton("Generate");
        QVERIFY(editor.generator().map != generatorOf(painted).map);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.tiles() == generatorOf(painted).map.toGrid());
    }

    void incrementalPaintingEqualsAFullRedraw() {
        const Editor editor;
        Random random(6);
        for (const char* change : {"Smooth Borders", "Across", "Smooth Borders"}) {
            editor.clickButton(change);
            for (int i = 0; i < 8; ++i) {
                const Point cell{i % 2 == 0 ? 0 : int(random.below(30)), int(random.below(19))};
                paint(editor, tileAt(random.below(6)), {cell, cell + Point{1, 0}});
                if (i % 3 == 2) editor.press(QKeySequence::Undo);
                editor.hover({int(random.below(30)), 9});
                QVERIFY(editor.pagesAreFresh());
                QVERIFY(editor.tiles() == editor.document().shownGenerator().map.toGrid());
            }
        }
    }
};

REGISTER_TEST(PaintingTest)
#include "painting_test.moc"
