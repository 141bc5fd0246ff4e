// Modifying in blocks, and endless worlds.
#include "core/engine/world/world.h"

#include "core/engine/generation/generation.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void windowsOnRandomRulesAreLegalAndAgree() {
        int worlds = 0;
        for (int seed = 0; const Topology& grid : test::everyTopology()) {
            if (grid.kind == GridKind::Irregular) continue;
            Random random(++seed);
            const bool is3d = seed % 4 == 0;
            const Model model = test::modelOf(
                test::randomRulesOn(grid, random, seed % 3 == 0 && !is3d ? 70 : 10, 75, is3d));
            const Point far{int(random.below(2'000'000'000)) - 1'000'000'000, seed - 20};
            const Settings first =
                Settings{.topology = grid, .world = Point(), .seed = std::uint64_t(seed)}.windowOn(
                    {far, {30, 24, is3d ? 2 : 1}});
            const Point by{int(random.below(20)), int(random.below(20))};
            Job one(1);
            Job three(3);
            const MapResult a = generate(model, first, one);
            const MapResult b =
                generate(model, first.windowOn({far + by, {45, 12, first.size.depth}}), three);
            QVERIFY(a.finished() && b.finished());
            const Extent shared{10, 4, first.size.depth};
            QVERIFY((Box{by, shared}.partOf(a.map) == Box{{}, shared}.partOf(b.map)));
            QVERIFY(std::ranges::count(a.map.values(), a.map[0]) < std::ssize(a.map.values()) / 2);
            ++worlds;
        }
        QVERIFY(worlds >= 8);
    }

    void aTilingOfSeveralCellsIsFound() {
        Job job;
        const MapResult board =
            generate(test::modelOf(test::colouringRules(2)), {.world = Point{-7, 4}}, job);
        QVERIFY(board.finished());
    }

    void aHeavyTileThatFitsOnlyItselfDoesNotFillTheWorld() {
        RuleSetBuilder rules({1000, 1, 1, 1});
        for (const Direction side : squareSides) {
            rules.allow(stateAt(0), side, stateAt(0));
            rules.allowAll({stateAt(1), stateAt(2), stateAt(3)}, side,
                           {stateAt(1), stateAt(2), stateAt(3)});
        }
        Job job;
        const MapResult window = generate(test::modelOf(rules.build()), {.world = Point()}, job);
        QVERIFY(window.finished() && window.map[0] != tileAt(0));
    }

    void rulesThatTileNothingHaveNoWorld() {
        RuleSetBuilder rules({1, 1});
        rules.allow(stateAt(0), Direction::East, stateAt(1));
        Job job;
        QCOMPARE(generate(test::modelOf(rules.build()), {.world = Point()}, job).outcome,
                 Outcome::Impossible);
    }

    void aPinChangesOnlyTheCellsNearIt() {
        const Model model = test::modelOf(test::colouringRules(6));
        Settings settings{.world = Point{5, 5}};
        Job job;
        const TileMap plain = generate(model, settings, job).map;
        settings.setPin({9, 9}, {plain.at({10, 9})});
        const MapResult pinned = generate(model, settings, job);
        QVERIFY(pinned.finished() && pinned.map.at({9, 9}) == plain.at({10, 9}));
        int changes = 0;
        forEachPoint(settings.size,
                     [&](Point cell) { changes += int(plain.at(cell) != pinned.map.at(cell)); });
        QVERIFY(changes >= 2 && changes < 16);
    }

    void blocksKeepPinsAndWrappingOnAnyNumberOfThreads() {
        for (int seed = 0; const Topology& grid : test::everyTopology()) {
            Random random(++seed);
            const bool is3d = seed % 4 == 0;
            const Extent size{50 + 2 * int(random.below(9)), 8 + 2 * int(random.below(20)),
                              is3d ? 2 : 1};
            Problem problem{
                .rules = test::randomRulesOn(grid, random, 10, 80, is3d),
                .lattice = Lattice::wrapping(size, {seed % 2 == 0, seed % 3 != 0}, grid)};
            for (int i = 0; i < 4; ++i)
                problem.limits.add(Cell(random.below(size.cellCount())),
                                   test::setOf(problem.rules, {0, 1, 2}));
            Job one(1);
            Job three(3);
            const Solution alone = solve(problem, Order::Blocks, one);
            QCOMPARE(alone.outcome, Outcome::Solved);
            QVERIFY(test::isSolution(problem, alone.states));
            QVERIFY(solve(problem, Order::Blocks, three).states == alone.states);
            QCOMPARE(solve(problem, Order::Auto, one).states == alone.states,
                     grid.kind == GridKind::Irregular);
        }
    }

    void blocksKeepStripesThatRunFromEdgeToEdge() {
        RuleSetBuilder stripes({1, 1, 1});
        for (const StateId state : {stateAt(0), stateAt(1), stateAt(2)}) {
            stripes.allow(state, Direction::South, state);
            stripes.allowAll({state}, Direction::East, {stateAt(0), stateAt(1), stateAt(2)});
        }
        Job job;
        const Solution solution = solve(
            {.rules = stripes.build(), .lattice = {{140, 140}, {true, true}}}, Order::Auto, job);
        QVERIFY(std::ranges::count(solution.states.row(0), solution.states[0]) < 100);
    }

    void blocksStartFromWhatTheGuideWants() {
        RuleSetBuilder apart({1, 1000, 1000, 1000});
        for (const Direction side : squareSides) {
            apart.allow(stateAt(0), side, stateAt(0));
            apart.allowAll({stateAt(1), stateAt(2), stateAt(3)}, side,
                           {stateAt(1), stateAt(2), stateAt(3)});
        }
        const Extent size{40, 40};
        const Guide guide{{{fullWeight, 1, 1, 1}}, Grid<std::uint8_t>(size)};
        Job job;
        QCOMPARE(solve({.rules = apart.build(), .lattice = {size, {}}, .guide = guide},
                       Order::Blocks, job)
                     .states[0],
                 stateAt(0));
    }

    void blocksStopAtTheBudget() {
        Job job;
        const Problem problem{
            .rules = test::freeRules(3), .lattice = {{140, 140}, {true, true}}, .budget = 50};
        QCOMPARE(solve(problem, Order::Auto, job).outcome, Outcome::GaveUp);
    }
};

REGISTER_TEST(WorldTest)
#include "world_test.moc"
