
#include "core/engine/rules/built_in.h"
#include "core/engine/rules/neighbour_list.h"
#include "core/engine/rules/overlapping.h"
#include "core/engine/rules/rule_edits.h"
#include "tests/support/registry.h"

using namespace tilewave;

namespace {

Grid<TileId> exampleOf(const std::vector<std::string>& rows) {
    Grid<TileId> example({int(rows[0].size()), int(rows.size())});
    forEachPoint(example.extent(),
                 [&](Point point) { example.at(point) = tileAt(rows[point.y][point.x] - '0'); });
    return example;
}

Model learn(const std::vector<std::string>& rows, const PatternOptions& options) {
    Job job;
    return compileOverlapping({exampleOf(rows)}, {{"a"}, {"b"}, {"c"}, {"d"}}, options, job)
        .value();
}

int countPairs(const RuleSet& rules, Direction direction) {
    int pairs = 0;
    for (std::size_t i = 0; i < rules.stateCount(); ++i)
        pairs += int(countStates(rules.side(direction).allowed(stateAt(i))));
    return pairs;
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void ladderNeighboursDifferByOneRung() {
        const RuleSet rules = compileLadder(islandRungs()).rules;
        for (const Direction direction : rules.directions())
            for (int a = 0; a < 6; ++a)
                for (int b = 0; b < 6; ++b)
                    QCOMPARE(rules.allows(stateAt(a), direction, stateAt(b)), std::abs(a - b) <= 1);
    }

    void pipesDropRepeatedTurns() {
        std::map<std::string, int> variants;
        for (const Tile& tile : compileEdgeLabels(pipeTiles()).tiles) ++variants[tile.name];
        QVERIFY(
            (variants == std::map<std::string, int>{{"blank", 1}, {"I", 2}, {"L", 4}, {"T", 4}}));
    }

    void aLopsidedLabelFitsItsReverse() {
        // Black above white: the east side reads BW clockwise, and the west side WB.
        const RuleSet rules = compileEdgeLabels({{"half", {"BB", "BW", "WW", "WB"}}}).rules;
        QVERIFY(rules.allows(stateAt(0), Direction::East, stateAt(0)));
        QVERIFY(!rules.allows(stateAt(0), Direction::East, stateAt(2)));
    }

    void orientationsCompose() {
        const Grid<TileId> grid = exampleOf({"012", "345"});
        QVERIFY(oriented(grid, 1) == exampleOf({"25", "14", "03"}));
        QVERIFY(oriented(grid, 5) == exampleOf({"52", "41", "30"}));
        for (int first = 0; first < orientationCount; ++first)
            for (int then = 0; then < orientationCount; ++then)
                QVERIFY(oriented(oriented(grid, first), then) ==
                        oriented(grid, compose(first, then)));
    }

    void eachSymmetryMatchesItsShape() {
        const std::map<Symmetry, std::vector<std::string>> shapes = {
            {Symmetry::X, {"010", "111", "010"}},        {Symmetry::I, {"010", "010", "010"}},
            {Symmetry::Diagonal, {"100", "010", "001"}}, {Symmetry::T, {"111", "010", "010"}},
            {Symmetry::L, {"010", "011", "000"}},        {Symmetry::F, {"111", "110", "000"}}};
        for (const auto& [symmetry, rows] : shapes) {
            for (int variant = 0; variant < orientationCount; ++variant) {
                const int lowest = lowestVariant(symmetry, variant);
                QVERIFY(lowest < variantCount(symmetry));
                QVERIFY(oriented(exampleOf(rows), lowest) == oriented(exampleOf(rows), variant));
            }
        }
    }

    void aListedPairHoldsHoweverItIsLaid() {
        const RuleSet rules = compileNeighbourList({{"f", Symmetry::F}, {"x"}}, {{{0}, {1}}}).rules;
        for (int variant = 0; variant < orientationCount; ++variant)
            for (const Direction direction : rules.directions())
                QCOMPARE(rules.allows(stateAt(variant), direction, stateAt(8)),
                         direction == oriented(Direction::East, variant));
    }

    void patternsAreWeightedByTheirCounts() {
        const Model model = learn({"0001", "0001"}, {.size = 2});
        QCOMPARE(model.rules.stateCount(), 2);
        QCOMPARE(model.rules.givenWeight(stateAt(0)), 2.0);
        QVERIFY(model.rules.allows(stateAt(0), Direction::East, stateAt(1)));
        QVERIFY(!model.rules.allows(stateAt(1), Direction::East, stateAt(0)));
    }

    void symmetryAndWrappingAddPatterns() {
        for (const int symmetry : {1, 2, 4, 8})
            QCOMPARE(learn({"01", "23"}, {2, symmetry}).rules.stateCount(), symmetry);
        QCOMPARE(learn({"01", "23"}, {2, 1, true}).rules.stateCount(), 4);
    }

    void aPatternOfOneLearnsPairs() {
        const RuleSet rules = learn({"01", "23"}, {.size = 1}).rules;
        QCOMPARE(countPairs(rules, Direction::East), 2);
        QVERIFY(rules.allows(stateAt(3), Direction::North, stateAt(1)));
    }

    void anEditTakenBackLeavesNoTrace() {
        const Model island = compileLadder(islandRungs());
        RuleEdits edits;
        edits.setWeight(island, stateAt(2), 9);
        edits.setPair(island, stateAt(0), Direction::West, stateAt(5), true);
        const RuleSet rules = edited(island, edits).rules;
        QCOMPARE(rules.givenWeight(stateAt(2)), 9.0);
        QVERIFY(rules.allows(stateAt(5), Direction::East, stateAt(0)));
        QCOMPARE(countPairs(rules, Direction::East), 17);

        edits.setWeight(island, stateAt(2), 1.4);
        edits.setPair(island, stateAt(5), Direction::East, stateAt(0), false);
        QVERIFY(edits.empty());
    }
};

REGISTER_TEST(RulesTest)
#include "rules_test.moc"
