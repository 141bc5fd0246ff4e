// Large maps: the sweep, and the same map from it however it is run.
#include "core/engine/sweep/sweep.h"

#include "core/engine/generation/generation.h"
#include "core/engine/rules/built_in.h"
#include "core/engine/sweep/block_plan.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;

class SweepTest : public QObject {
    Q_OBJECT

    Model pipes_ = compileEdgeLabels(pipeTiles());

private slots:
    void hexagonsAreSweptLikeSquares() {
        for (const Topology& grid : test::everyTopology()) {
            if (grid.kind != GridKind::Hex) continue;
            Random random(5);
            const Problem problem{.rules = test::randomRulesOn(grid, random, 12, 75),
                                  .lattice = {{200, 100}, {}, grid}};
            Job one(1);
            Job four(4);
            const Swept alone = sweep(problem, one).value();
            QVERIFY(sweep(problem, four).value().states == alone.states);
            QVERIFY(test::isSolution(problem, alone.states));
        }
    }

    void randomRulesGiveOneLegalMapOnAnyNumberOfThreads() {
        int solved = 0;
        std::uint64_t repairs = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            // Few states are words, and many are numbered sets.
            const bool hasMany = seed % 2 == 1;
            Problem problem{
                .rules = test::randomRules(random, hasMany ? 70 : 12, hasMany ? 26 : 52, 2, true),
                .lattice = {{200, 100}, {}},
                .seed = std::uint64_t(seed),
                .coherence = seed % 3 == 0 ? 300 : noCoherence};
            for (int i = 0; i < seed; ++i)
                problem.limits.add(Cell(random.below(20000)),
                                   test::setOf(problem.rules, {0, 1, 2, 3}));
            Job one(1);
            const std::optional<Swept> alone = sweep(problem, one);
            Job four(4);
            const std::optional<Swept> together = sweep(problem, four);
            QCOMPARE(together.has_value(), alone.has_value());
            if (!alone) continue;
            ++solved;
            repairs += alone->repairs;
            QVERIFY(together->states == alone->states && together->choices == alone->choices);
            QVERIFY(test::isSolution(problem, alone->states));
        }
        QVERIFY(solved >= 7 && repairs > 0);
    }

    void blocksThatMayRunAtOnceShareNoCell() {
        for (const Extent size : {Extent{97, 65}, {300, 700}, {1001, 129}, {4096, 400}}) {
            const BlockPlan plan = BlockPlan::finest(size);
            forEachPoint(plan.blocks(), [&](Point a) {
                forEachPoint(plan.blocks(), [&](Point b) {
                    // A block waits, through others, for one more to its right in each row above.
                    if (b.y >= a.y || b.x <= a.x + a.y - b.y) return;
                    QVERIFY(plan.windowOf(a).origin.x + plan.windowOf(a).extent.width <=
                            plan.windowOf(b).origin.x);
                });
            });
        }
    }

    void theEdgesOfBlocksLookLikeTheRest() {
        const Extent size{600, 600};
        const TileMap map = generate(pipes_, {.size = size}, test::unwatched()).map;
        const BlockPlan plan = BlockPlan::finest(size);
        std::vector<double> onEdges(pipes_.tiles.size());
        double count = 0;
        forEachPoint(plan.blocks(), [&](Point block) {
            const Box box = plan.cellsOf(block);
            for (int y = 0; y < box.extent.height && block.x > 0; ++y, ++count)
                ++onEdges[index(map.at(box.origin + Point{0, y}))];
            for (int x = 0; x < box.extent.width && block.y > 0; ++x, ++count)
                ++onEdges[index(map.at(box.origin + Point{x, 0}))];
        });
        for (std::size_t tile = 0; tile < onEdges.size(); ++tile)
            QVERIFY(std::abs(onEdges[tile] / count -
                             double(std::ranges::count(map.values(), tileAt(tile))) / 360000) <
                    0.02);
    }

    void steppingWatchingAndRunningGiveOneMap() {
        const Settings settings{.size = {150, 120}, .seed = 3};
        const MapResult whole = generate(pipes_, settings, test::unwatched());
        QVERIFY(whole.finished());
        Generation stepped(pipes_, settings, test::unwatched());
        for (int i = 0; i < 40; ++i) stepped.solver().step();
        QVERIFY(stepped.finish().map == whole.map);

        TileMap shown(settings.size, TileId::None);
        int parts = 0;
        Generation(pipes_, settings, test::unwatched())
            .finish([&](Point corner, const TileMap& tiles) {
                ++parts;
                forEachPoint(tiles.extent(),
                             [&](Point at) { shown.at(corner + at) = tiles.at(at); });
            });
        QVERIFY(parts > 4 && shown == whole.map);
    }

    void aBudgetStopsASweepAndNeverChangesIt() {
        Settings settings{.size = {150, 120}};
        const MapResult whole = generate(pipes_, settings, test::unwatched());
        settings.budget = whole.choices;
        QVERIFY(generate(pipes_, settings, test::unwatched()).map == whole.map);
        settings.budget = whole.choices / 2;
        const MapResult half = generate(pipes_, settings, test::unwatched());
        QVERIFY(half.outcome == Outcome::GaveUp && half.openCells > 0 && half.openCells < 18000);
    }

    void whatASweepCannotDoTheSolverProves() {
        const Model island = compileLadder(islandRungs());
        Settings settings{.size = {200, 120}};
        settings.setPin({100, 60}, {tileAt(0)});
        settings.setPin({102, 60}, {tileAt(5)});
        const MapResult result = generate(island, settings, test::unwatched());
        QCOMPARE(result.outcome, Outcome::Impossible);
        QCOMPARE(result.clash.size(), 2U);
    }

    void cancellingStopsEveryThread() {
        Job job(4);
        const MapResult result =
            Generation(pipes_, {.size = {600, 600}}, job).finish([&](Point, const TileMap&) {
                job.cancel();
            });
        QCOMPARE(result.outcome, Outcome::Cancelled);
    }
};

REGISTER_TEST(SweepTest)
#include "sweep_test.moc"
