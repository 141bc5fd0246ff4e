#include "core/engine/rules/diagnosis.h"

#include "core/engine/generation/missing_tile.h"
#include "core/engine/rules/edge_labels.h"
#include "core/engine/rules/marks.h"
#include "core/engine/rules/orientation.h"
#include "core/engine/solver/solver.h"
#include "tests/engine/random_rules.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfProblemIsFound() {
        // 0 and 1 meet; 2 keeps to itself; 3 has nothing above it; 4 needs 3 above it.
        RuleSetBuilder builder(std::vector<double>(5, 1));
        for (const Direction side : squareSides) {
            for (const int pair : {0, 1, 22})
                builder.allow(stateAt(pair / 10), side, stateAt(pair % 10));
            if (side != Direction::North)
                builder.allowAll({stateAt(3), stateAt(4)}, side, {stateAt(0)});
        }
        builder.allow(stateAt(4), Direction::North, stateAt(3));
        const Diagnosis diagnosis = diagnose(builder.build(), unwatched());
        QVERIFY(diagnosis.lonelySides == (std::vector{std::pair(stateAt(3), Direction::North)}));
        QVERIFY(diagnosis.edgeOnly == (std::vector{stateAt(3), stateAt(4)}));
        QVERIFY(diagnosis.groups ==
                (std::vector<std::vector<StateId>>{{stateAt(0), stateAt(1)}, {stateAt(2)}}));
    }

    void aWrappedMapUsesOnlyInnerStatesOfOneGroup() {
        Random random(8);
        int solved = 0;
        for (int round = 0; round < 300; ++round) {
            const RuleSet rules = randomRules(random, 6, 24);
            Solver solver({.rules = rules, .lattice = {{4, 4}, {true, true}}, .budget = 300},
                          unwatched());
            if (solver.run() != Outcome::Solved) continue;
            const Diagnosis diagnosis = diagnose(rules, unwatched());
            const auto used = [&](const std::vector<StateId>& states) {
                return std::ranges::find_first_of(solver.wave().settled().values(), states) !=
                       solver.wave().settled().values().end();
            };
            QVERIFY(!used(diagnosis.edgeOnly) &&
                    std::ranges::count_if(diagnosis.groups, used) <= 1);
            solved += int(!diagnosis.edgeOnly.empty());
        }
        QVERIFY(solved > 30);
    }

    void marksFitWhereTheyMeet() {
        const Marks shore = {'A', 'A', 'A', '.', '.', '.', 'B', 'B', 'B'};
        const std::vector<Marks> tiles = {shore, oriented(shore, 2), unmarked};
        const RuleSet rules = compileMarks(tiles, {});
        QCOMPARE(sideLabel(shore, Direction::East), "A.B");
        QVERIFY(rules.allows(stateAt(0), Direction::East, stateAt(0)) &&
                !rules.allows(stateAt(0), Direction::East, stateAt(1)));
        QVERIFY(rules.allows(stateAt(0), Direction::South, stateAt(1)) &&
                !rules.allows(stateAt(2), Direction::East, stateAt(2)));
        QVERIFY(compileMarks(tiles, {{'A', 'B'}}).allows(stateAt(0), Direction::East, stateAt(1)));
    }

    void theMissingTileIsTheOneThatNothingFits() {
        const Model bends =
            compileEdgeLabels({{"blank", {"A", "A", "A", "A"}}, {"bend", {"B", "B", "A", "A"}}});
        Settings settings{.size = {3, 3}};
        settings.setPin({0, 1}, {tileAt(1)});  // open to the north and east
        settings.setPin({2, 1}, {tileAt(2)});  // to the north and west
        const std::optional<MissingTile> hole = findMissingTile(bends, settings, unwatched());
        QCOMPARE(hole->place, (Point{1, 1}));
        QVERIFY(hole->around[index(Direction::West)] == stateAt(1) &&
                hole->around[index(Direction::East)] == stateAt(2));
        QVERIFY(!hole->misfits.empty());
        QVERIFY(!findMissingTile(modelOf(freeRules(2)), {}, unwatched()));
    }
};

REGISTER_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
