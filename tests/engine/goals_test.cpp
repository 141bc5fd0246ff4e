// Pieces, routes and counts.
#include "core/engine/generation/generation.h"
#include "core/engine/goals/checked_sides.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/rules/built_in.h"
#include "core/engine/rules/overlapping.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;

namespace {

/// Keeps tile 0 out of the map's first cells, as many as the goal's number.
class Ban final : public Constraint {
public:
    explicit Ban(Cell count) : count_(count) {}

    bool start(Wave& wave) override {
        const Word others = ~bitOf(stateAt(0));
        for (Cell cell = 0; cell < count_; ++cell)
            if (!wave.narrow(cell, &others)) return false;
        return true;
    }

    bool propagate(Wave& /*wave*/, Cell /*cell*/) override { return true; }

private:
    Cell count_;
};

GoalType banGoal() {
    GoalType type{};
    type.check = [](CheckedMap& map, const Goal& goal) {
        return GoalCheck{std::count(map.tiles.values().begin(),
                                    map.tiles.values().begin() + std::ptrdiff_t(goal.numbers[0]),
                                    tileAt(0)) == 0};
    };
    type.constraint = [](const Model&, const Settings&,
                         const Goal& goal) -> std::unique_ptr<Constraint> {
        return std::make_unique<Ban>(goal.numbers[0]);
    };
    return type;
}

}  // namespace

class GoalsTest : public QObject {
    Q_OBJECT

    Model island_ = compileLadder(islandRungs());
    Model pipes_ = compileEdgeLabels(pipeTiles());
    Model roads_ =
        compileEdgeLabels({{"grass", {"G", "G", "G", "G"}}, {"road", {"G", "R", "G", "R"}}});

    static MapResult resultOf(const Model& model, const Settings& settings) {
        return generate(model, settings, test::unwatched());
    }

private slots:
    void theCheckAndTheRepairsReadTheSameOpenSides() {
        Random random(1);
        int open = 0;
        for (int round = 0; round < 300; ++round) {
            std::vector<LabelledTile> tiles = {{"ground", {"G", "G", "G", "G"}}};
            Goal goal{&connectGoal, {}, true};
            for (int i = 0; i < 5; ++i) {
                LabelledTile& tile = tiles.emplace_back(
                    LabelledTile{std::to_string(i), std::vector<std::string>(4)});
                for (std::string& label : tile.labels) label = "GGRW"[random.below(4)];
                if (random.below(2) == 0) goal.tiles.push_back(tile.name);
            }
            const Model model = compileEdgeLabels(tiles);
            CheckedSides checked(model, goal);
            for (std::size_t tile = 0; const Passage sides : passagesOf(model, goal)) {
                QCOMPARE(checked.of(tileAt(tile++)), sides);
                open += int(sides != 0);
            }
        }
        QVERIFY(open > 300);
    }

    void aRoadFromTopToBottomIsThreeNorthSouthRoads() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const MapResult result =
                resultOf(roads_, {.size = {1, 3},
                                  .seed = seed,
                                  .goals = {{&routeGoal, {"road"}, true, {{0, 0}, {0, 2}}}}});
            QVERIFY(result.finished());
            for (const TileId tile : result.map.values())
                QVERIFY((roads_.tiles[index(tile)] == Tile{"road", 1}));
        }
    }

    void roadsSideBySideTouchButAreNotJoined() {
        const TileMap map({1, 3}, tileAt(1));
        QCOMPARE(checkGoal(roads_, map, {map.extent(), {}}, {&connectGoal, {"road"}}).found, 1U);
        QCOMPARE(checkGoal(roads_, map, {map.extent(), {}}, {&connectGoal, {"road"}, true}).found,
                 3U);
        QVERIFY(!checkGoal(roads_, map, {map.extent(), {}},
                           {&routeGoal, {"road"}, true, {{0, 0}, {0, 2}}})
                     .holds);
        const TileMap ends({3, 1}, {tileAt(2), tileAt(0), tileAt(2)});
        QCOMPARE(checkGoal(roads_, ends, {ends.extent(), {}}, {&connectGoal, {"road"}}).found, 2U);
        QVERIFY(checkGoal(roads_, ends, {ends.extent(), {true}}, {&connectGoal, {"road"}}).holds);
    }

    void goalsCombineWithEachOtherAndWithPinsAndBorders() {
        for (const int side : {40, 256}) {
            Settings settings{
                .size = {side, side},
                .coherence = 2.5,
                .featureSize = 8,
                .goals = {{&connectGoal, {"sand", "grass", "forest"}},
                          {&routeGoal, {"grass"}, false, {{5, 5}, {side - 6, side - 8}}},
                          {.type = &countGoal, .tiles = {"mountain"}, .numbers = {33, 33}}}};
            std::fill_n(settings.border.begin(), 4, Pin{tileAt(0)});
            settings.setPin({8, side - 9}, {tileAt(4)});
            const MapResult result = resultOf(island_, settings);
            QVERIFY(result.finished());
            QCOMPARE(std::ranges::count(result.map.values(), tileAt(5)), 33);
            QVERIFY(result.map.at({8, side - 9}) == tileAt(4) &&
                    result.map.at({side - 1, 7}) == tileAt(0));
        }
    }

    void pipesBecomeOneNetworkWrappedOrNot() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Settings settings{.size = {31, 22},
                                    .wrap = {seed % 2 == 1, seed % 4 == 1},
                                    .seed = seed,
                                    .goals = {{&connectGoal, {"I", "L", "T"}, true}}};
            const MapResult result = resultOf(pipes_, settings);
            QVERIFY(result.finished());
            Generation stepped(pipes_, settings, test::unwatched());
            stepped.solver().step();
            QVERIFY(stepped.finish().map == result.map);
        }
    }

    void patternsMeetGoalsOutToTheirLastRow() {
        TileMap example({7, 7}, tileAt(0));
        example.at({3, 3}) = tileAt(1);
        const Model dots =
            *compileOverlapping({example}, {{"ground"}, {"dot"}}, {}, test::unwatched());
        const MapResult result =
            resultOf(dots, {.size = {14, 11},
                            .goals = {{&routeGoal, {"dot"}, false, {{13, 10}, {13, 10}}},
                                      {.type = &countGoal, .tiles = {"dot"}, .numbers = {3, 3}}}});
        QVERIFY(result.finished());
        QCOMPARE(result.map.at({13, 10}), tileAt(1));
        QCOMPARE(std::ranges::count(result.map.values(), tileAt(1)), 3);
    }

    void aGoalThatNoLocalChangeMeetsBiasesTheNextMap() {
        // A road runs from edge to edge, so none can be taken out.
        for (const Goal& goal : {Goal{&connectGoal, {"grass"}},
                                 Goal{.type = &countGoal, .tiles = {"road"}, .numbers = {0, 60}}}) {
            const MapResult result = resultOf(roads_, {.size = {60, 60}, .goals = {goal}});
            QVERIFY(result.finished());
            QVERIFY(checkGoal(roads_, result.map, {result.map.extent(), {}}, goal).holds);
        }
    }

    void aRareTerrainTakesThoseBeyondItAlong() {
        const MapResult result = resultOf(
            island_, {.size = {128, 128},
                      .goals = {{.type = &countGoal, .tiles = {"sea"}, .numbers = {600, 600}}}});
        QCOMPARE(std::ranges::count(result.map.values(), tileAt(1)), 600);
        QCOMPARE_GT(std::ranges::count(result.map.values(), tileAt(3)), 4000);
    }

    void aGoalWithAConstraintIsHeldWhileSolvingAndBlamed() {
        const GoalType ban = banGoal();
        const Model model = test::modelOf(test::freeRules(3));
        // The larger map would be swept if it had no constraint.
        for (const int side : {10, 150}) {
            Settings settings{.size = {side, side}, .goals = {{.type = &ban, .numbers = {60}}}};
            const MapResult result = resultOf(model, settings);
            QVERIFY(result.finished());
            QCOMPARE_GE(
                std::ranges::find(result.map.values(), tileAt(0)) - result.map.values().begin(),
                60);
            settings.setPin({3, 0}, {tileAt(0)});
            const MapResult pinned = resultOf(model, settings);
            QVERIFY(pinned.outcome == Outcome::Impossible && pinned.unmetGoal == 0U);
        }
    }

    void aGoalThatCannotBeMetIsNamed() {
        Settings settings{
            .goals = {{&connectGoal, {"grass"}}, {&routeGoal, {"grass"}, false, {{1, 1}, {9, 9}}}}};
        std::fill_n(settings.border.begin(), 4, Pin{tileAt(0)});
        MapResult result = resultOf(island_, settings);
        QVERIFY(result.outcome == Outcome::Impossible && result.unmetGoal == 1U);

        // No two may touch, so 8 is the most, but nothing short of a full search shows that.
        result = resultOf(
            test::modelOf(test::colouringRules(3)),
            {.size = {4, 4}, .goals = {{.type = &countGoal, .tiles = {"t0"}, .numbers = {9, 9}}}});
        QVERIFY(result.outcome == Outcome::GaveUp && result.unmetGoal == 0U);
    }

    void onRandomRulesAFinishedMapHasItsCount() {
        int finished = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Model model = test::modelOf(test::randomRules(random, 6, 65));
            const std::uint64_t count = random.below(20);
            const MapResult result = resultOf(
                model,
                {.size = {8, 8},
                 .budget = 20000,
                 .goals = {{.type = &countGoal, .tiles = {"t1"}, .numbers = {count, count}}}});
            if (!result.finished()) continue;
            ++finished;
            QCOMPARE(std::uint64_t(std::ranges::count(result.map.values(), tileAt(1))), count);
        }
        QCOMPARE_GT(finished, 30);
    }
};

REGISTER_TEST(GoalsTest)
#include "goals_test.moc"
