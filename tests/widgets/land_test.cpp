#include <QAction>
#include <QLabel>
#include <QListWidget>

#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"
#include "core/render/autotile/sheet.h"
#include "tests/editor_support/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "widgets/canvas/sum_inset.h"

using namespace tilewave;
using namespace tilewave::test;

struct LandEditor : Editor {
    LandEditor() {
        press(Qt::Key_F3);
        clickButton("Clear");
    }

    const Land& layer() const { return *layerNamed(project(), "Land").land; }
    const Region& land() const { return layer().cells; }

    QList<int> masks(const std::vector<Point>& cells) const {
        Job job;
        const NamedMap map = autotile(land(), *layer().tiles, {}, job);
        QList<int> found;
        for (const Point cell : cells) found << map.bits8.at(cell);
        return found;
    }
};

class LandTest : public QObject {
    Q_OBJECT

private slots:
    void theOrderOfStrokesDoesNotMatter() {
        const LandEditor editor;
        const std::vector<Point> cells = {{0, 0}, {1, 0}, {0, 1}};
        std::array order = {0, 1, 2};
        do {
            editor.clickButton("Clear");
            for (const int i : order) editor.drag({cells[i]});
            QCOMPARE(editor.masks(cells), QList({20, 64, 1}));
        } while (std::ranges::next_permutation(order).found);
        editor.drag({{1, 1}});
        QCOMPARE(editor.masks({{0, 0}, {1, 0}, {0, 1}, {1, 1}}), QList({28, 112, 7, 193}));
        editor.drag({{1, 1}}, Qt::RightButton);
        QCOMPARE(editor.masks(cells), QList({20, 64, 1}));
    }

    void aFastDragLeavesNoGapAndIsOneStep() {
        const LandEditor editor;
        editor.drag({{1, 1}, {22, 6}, {12, 13}});
        const Region land = editor.land();
        QVERIFY(floodOf(land.extent(), {1, 1}, [&](Point at) { return land.at(at); }).at({12, 13}));
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.land().isBlank());
        // These bring back the first island, and take away the layer.
        for (int step = 0; step < 2; ++step) editor.press(QKeySequence::Undo);
        QVERIFY(!editor.window().isWindowModified());
        for (int step = 0; step < 3; ++step) editor.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(editor.land() == land);
    }

    void eachToolPaintsItsFigure() {
        const LandEditor editor;
        editor.press(Qt::Key_R);
        editor.drag({{2, 2}, {20, 12}, {8, 6}});
        QCOMPARE(editor.status(), "land 35 / 570");
        editor.press(Qt::Key_L);
        editor.drag({{5, 0}, {9, 9}, {5, 9}}, Qt::RightButton);
        QCOMPARE(editor.status(), "land 30 / 570");
        editor.press(Qt::Key_F);
        editor.drag({{7, 4}}, Qt::RightButton);
        QVERIFY(editor.land() == rectangleOf({30, 19}, {2, 2}, {4, 6}));
        editor.press(Qt::Key_E);
        editor.type("brushSize", "9");
        editor.drag({{3, 4}});
        QVERIFY(editor.land().isBlank());
    }

    void theInsetShowsTheSum() {
        const LandEditor editor;
        editor.drag({{5, 4}, {5, 6}});
        editor.drag({{6, 5}, {6, 4}});
        editor.hover({5, 5});
        QCOMPARE(editor.child<SumInset>().sum(), "1 + 2 + 4 = 7");
        const QImage four = editor.shownMap();
        editor.clickButton("8-bit");
        QCOMPARE(editor.child<SumInset>().sum(), "1 + 2 + 4 + 16 = 23");
        QVERIFY(editor.shownMap() != four);
    }

    void aPaintedCellFlashesAndAutotilingCanBeTurnedOff() {
        const LandEditor editor;
        editor.clickButton("None");
        editor.clickButton("Autotiling");
        editor.press(Qt::CTRL | Qt::Key_1);
        const auto corner = [&] { return editor.shownMap().pixel(5 * 32 + 5, 5 * 32 + 5); };
        QRgb atOnce = 0;
        connect(&editor.session().land, &LandBoard::painted, this, [&] { atOnce = corner(); });
        editor.drag({{5, 5}});
        QVERIFY(qRed(atOnce) > 0x7f);
        waitUntil([&] { return corner() == 0xff7fc45c; });
        editor.clickButton("Autotiling");
        QCOMPARE(corner(), 0xffe9d39aU);
    }

    void incrementalPaintingEqualsAFullRedraw() {
        const LandEditor editor;
        Random random(4);
        const auto anyCell = [&] { return Extent{30, 19}.pointOf(Cell(random.below(570))); };
        for (const char* layout : {"", "corner-4x4"}) {
            Project project = editor.project();
            if (const Layout* known = layoutNamed(layout))
                layerNamed(project, "Land").land->tiles =
                    std::make_shared<Autotiles>(cutSheet(noisePicture(32, 1), {"s", known, 8}));
            editor.document().commit(project, "art");
            for (int i = 0; i < 16; ++i) {
                editor.press(
                    std::array{Qt::Key_B, Qt::Key_L, Qt::Key_R, Qt::Key_E}[random.below(4)]);
                editor.drag({anyCell(), anyCell()}, i % 3 == 2 ? Qt::RightButton : Qt::LeftButton);
                if (i % 5 == 4) editor.press(QKeySequence::Undo);
                QVERIFY(editor.pagesAreFresh());
            }
        }
    }

    void theDemoPaintsAsOneStep() {
        const LandEditor editor;
        editor.drag({{0, 0}});
        const Region before = editor.land();
        editor.press(Qt::Key_F6);
        waitUntil([&] { return editor.session().land.landCount() > 12; });
        editor.press(Qt::Key_Escape);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.land() == before);
    }

    void aDroppedSheetIsRecognisedAndItsGapNamed() {
        const LandEditor editor;
        QImage sheet = coastSheet(*layoutNamed("godot-12x4"), 16);
        forEachPoint({16, 16}, [&](Point at) { sheet.setPixel(at.x, at.y, 0); });
        editor.drop(editor.files().write("sheet.png", sheet));
        QCOMPARE(editor.child<QListWidget>("layouts").currentItem()->text(), "godot-12x4");
        VERIFY_CONTAINS(editor.child<QLabel>("verdict").text(), "mask 16");
        editor.clickButton("Use This Layout");
        QCOMPARE(editor.layer().tiles->sheet->tileSize, 16);
        VERIFY_CONTAINS(editor.banner("artBanner"), "mask 16");
    }

    void theLandIsExportedAndBecomesAnOutline() {
        const LandEditor editor;
        editor.press(Qt::Key_R);
        editor.drag({{3, 3}, {18, 11}});
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        editor.chooseFile(editor.files().path("land.json"));
        VERIFY_CONTAINS(editor.files().read("land.json"), "bits8");
        editor.clickButton("Fill with Terrain");
        QCOMPARE(editor.document().active().title(), "island");
        const TileMap map = editor.tiles();
        forEachPoint({30, 19},
                     [&](Point at) { QCOMPARE(index(map.at(at)) >= 2, editor.land().at(at)); });
    }
};

REGISTER_TEST(LandTest)
#include "land_test.moc"
