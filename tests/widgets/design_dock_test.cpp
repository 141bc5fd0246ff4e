// Designing a level in the window: pieces, roads, markers, routes and repairs.
#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

#include "core/document/layer_placer.h"
#include "core/engine/goals/goal_type.h"
#include "core/project/project_file.h"
#include "tests/editor_support/designer.h"
#include "tests/support/registry.h"
#include "widgets/design/door_view.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

struct Planner : Designer {
    void trigger(const char* action) const {
        child<QAction>(action).trigger();
        settle();
    }

    void pickInDialog(const QRect& tiles) const {
        const auto& sheet = child<SheetPalette>("pickerSheet");
        QTest::mousePress(sheet.viewport(), Qt::LeftButton, {},
                          sheet.rectOf(tiles.topLeft()).center());
        QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {},
                            sheet.rectOf(tiles.bottomRight()).center());
    }

    void accept() const {
        clickButton("OK");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// The kingdom's terrains, with a layer of houses that have doors.
    void startVillage() const {
        open(sourcePath("resources/projects/kingdom.tsx"));
        trigger("newScatterLayer");
        clickButton("Add Piece…");
        pickInDialog({0, 7, 2, 2});
        auto& door = child<DoorView>();
        QTest::mouseClick(&door, Qt::LeftButton, {}, door.rectOf({0, 1}).center());
        accept();
    }

    const PlacerResult& placed(const QString& layer) const {
        return layerNamed(project(), layer).placer->result;
    }

    bool hasHouseAt(Point corner) const {
        return (gids("Pieces").at(corner) & numberBits) == 1 + 7 * 16;
    }
};

}  // namespace

class DesignDockTest : public QObject {
    Q_OBJECT

private slots:
    void housesAreScatteredJoinedAndMarked() {
        const Planner planner;
        planner.startVillage();
        planner.type("mostCopies", "4");
        planner.settle();
        QCOMPARE(planner.placed("Pieces").copies.size(), 4U);

        planner.trigger("newRoadLayer");
        planner.clickButton("Road Tiles…");
        planner.pickInDialog({1, 4, 15, 1});
        planner.accept();
        for (const Copy& house : planner.placed("Pieces").copies)
            QVERIFY(planner.gids("Roads").at(house.corner + Point{0, 2}) != 0);

        planner.trigger("newMarkerLayer");
        planner.clickItem("markerKinds", 2);
        planner.type("markerCount", "5");
        planner.settle();
        QCOMPARE(layerNamed(planner.project(), "Markers").objects->size(), 7);
        planner.keys("Ctrl+Z");
        QCOMPARE(layerNamed(planner.project(), "Markers").objects->size(), 5);
        QVERIFY(planner.pagesAreFresh());

        const Project before = planner.project();
        saveProject(planner.files().path("p.tilewave"), before, unwatched());
        planner.open(planner.files().path("p.tilewave"));
        QCOMPARE(contentOf(planner.project()), contentOf(before));
    }

    void aHouseThatIsMovedStaysThroughEverySeed() {
        const Planner planner;
        planner.startVillage();
        const Point from = planner.placed("Pieces").copies.front().corner;
        planner.keys("M");
        planner.drag({from, {1, 1}});
        planner.keys("Ctrl+D");
        QVERIFY(!planner.hasHouseAt(from));
        const std::vector<Copy> others = planner.placed("Pieces").copies;
        planner.keys("N N");
        QVERIFY(planner.hasHouseAt({1, 1}) && planner.gids("Pieces").at({2, 2}) != 0);
        QVERIFY(planner.placed("Pieces").copies != others);
    }

    void aLakeTakesOnlyTheTreesInItAndUndoBringsThemBack() {
        const Planner planner;
        planner.open("kingdom");
        const std::vector<Copy> before = planner.placed("Trees").copies;
        const Point tree = before[before.size() / 2].corner;
        planner.session().toolState.setTerrain(3);
        planner.drag({tree});
        const std::vector<Copy> after = planner.placed("Trees").copies;
        QCOMPARE(planner.gids("Trees").at(tree), 0U);
        QCOMPARE_LE(before.size() - after.size(), 6U);
        QVERIFY(std::ranges::all_of(
            after, [&](const Copy& copy) { return std::ranges::count(before, copy) == 1; }));
        planner.keys("Ctrl+Z");
        QVERIFY(planner.placed("Trees").copies == before);
    }

    void twoClicksMakeARoadOrAGoal() {
        const Planner planner;
        planner.open("kingdom");
        const Point from = planner.placed("Trees").copies.front().corner;
        const Point to = planner.placed("Trees").copies.back().corner;
        planner.keys("Shift+R");
        planner.drag({from});
        planner.drag({to});
        QVERIFY(planner.generator().settings.goals.at(0).cells == std::vector({from, to}));
        planner.keys("Ctrl+Z");

        planner.clickItem("layers", "Roads");
        planner.drag({from});
        planner.drag({to});
        QVERIFY(planner.gids("Roads").at(from) != 0 && planner.gids("Trees").at(from) == 0);
        planner.drag({from}, Qt::RightButton);
        QCOMPARE(planner.gids("Roads").at(from), 0U);
    }

    void aGoalThatPaintingBreaksIsRepaired() {
        const Planner planner;
        planner.trigger("addGoal");
        planner.clickButton("Walkable");
        planner.accept();
        planner.clickItem("palette", 1);
        planner.keys("L");
        planner.drag({{15, 0}, {15, 12}});
        planner.keys("Ctrl+A Ctrl+Shift+L Ctrl+D");
        planner.drag({{15, 13}, {15, 18}});
        VERIFY_CONTAINS(planner.banner(), "no longer meets the goal");
        planner.clickButton("Repair the Map");
        VERIFY_CONTAINS(planner.child<QListWidget>("goals").item(0)->text(), "✓");
        QVERIFY(planner.tiles().at({15, 15}) == tileAt(1));
    }

    void aSelectionIsMirrored() {
        const Planner planner;
        planner.keys("M");
        planner.drag({{5, 3}, {20, 14}});
        planner.trigger("addGoal");
        planner.choose("goalKind", reflectGoal.title);
        planner.accept();
        const TileMap map = planner.tiles();
        forEachPoint({8, 12}, [&](Point at) {
            QVERIFY(map.at({5 + at.x, 3 + at.y}) == map.at({20 - at.x, 3 + at.y}));
        });
        QVERIFY(planner.generator().settings.goals.front().area);
    }

    void everyPageFitsASmallScreen() {
        const Planner planner;
        planner.window().resize(1366, 730);
        planner.open("kingdom");
        for (const char* layer : {"Villages", "Roads", "Markers"}) {
            planner.clickItem("layers", layer);
            const auto* pane = planner.child<QWidget>("designDock").findChild<QScrollArea*>();
            QVERIFY2(pane->isVisible() && pane->verticalScrollBar()->maximum() == 0, layer);
        }
        QVERIFY(planner.child<QWidget>("markerKinds").geometry().bottom() <
                planner.child<QWidget>("addMarker").parentWidget()->y());
    }
};

REGISTER_TEST(DesignDockTest)
#include "design_dock_test.moc"
