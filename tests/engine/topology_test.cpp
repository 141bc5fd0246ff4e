#include <functional>

#include "core/engine/grid/lattice.h"
#include "core/engine/map/verify.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;

class TopologyTest : public QObject {
    Q_OBJECT

    static void forEachSide(const std::function<void(const Topology&, Point, Direction)>& visit) {
        for (const Topology& grid : test::everyTopology())
            forEachPoint({40, 40}, [&](Point at) {
                for (const Direction side : sidesOf(grid.shape()))
                    visit(grid, at - Point{20, 20}, side);
            });
    }

private slots:
    void aLinkLeadsBackAndIsWithinReach() {
        forEachSide([](const Topology& grid, Point cell, Direction side) {
            const Link link = grid.linkOf(cell, side);
            QVERIFY(grid.linkOf(link.cell, link.back) == Link(cell, side));
            const Point step = link.cell - cell;
            QVERIFY(step != Point());
            QCOMPARE_LE(std::max(std::abs(step.x), std::abs(step.y)), grid.reach());
        });
    }

    void aWindowOnAGridHasItsLinks() {
        forEachSide([](const Topology& grid, Point cell, Direction side) {
            constexpr Point first{3, 5};
            Link link = grid.from(first).linkOf(cell, side);
            link.cell = link.cell + first;
            QVERIFY(link == grid.linkOf(cell + first, side));
        });
    }

    void axesNameEachCellOnce() {
        forEachSide([](const Topology& grid, Point cell, Direction /*side*/) {
            QVERIFY(grid.cellAt(grid.axesOf(cell)) == cell);
        });
    }

    void theVerifierFindsEveryBrokenSeam() {
        for (const Topology& grid : test::everyTopology()) {
            Random random(4);
            const RuleSet rules = test::randomRulesOn(grid, random, 9, 96);
            const Lattice lattice = Lattice::wrapping({6, 8}, {true, true}, grid);
            TileMap map(lattice.extent);
            for (TileId& tile : map.values()) tile = tileAt(random.below(9));
            std::size_t brokenSides = 0;
            forEachPoint(lattice.extent, [&](Point cell) {
                for (const Direction side : lattice.sides())
                    if (const auto link = lattice.linkOf(cell, side))
                        brokenSides += std::size_t(!contains(
                            rules.allowedAcross(stateAt(index(map.at(cell))), side, link->back),
                            stateAt(index(map.at(link->cell)))));
            });
            QCOMPARE(2 * verify(test::modelOf(rules), map, lattice, test::unwatched()).faultCount,
                     brokenSides);
        }
    }

    void aWrappedGridHasNoEdge() {
        for (const Topology& grid : test::everyTopology()) {
            const Lattice lattice = Lattice::wrapping({6, 4}, {true, true}, grid);
            int edges = 0;
            forEachPoint(lattice.extent, [&](Point cell) {
                for (const Direction side : lattice.sides())
                    edges += int(!lattice.linkOf(cell, side));
            });
            QCOMPARE(edges > 0, grid.kind == GridKind::Irregular);
        }
        QVERIFY(!Lattice::wrapping({6, 5}, {true, true}, {GridKind::Hex}).wrap.y);
    }
};

REGISTER_TEST(TopologyTest)
#include "topology_test.moc"
