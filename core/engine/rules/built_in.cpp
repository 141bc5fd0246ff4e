#include "core/engine/rules/built_in.h"

namespace tilewave {

std::vector<Rung> islandRungs() {
    return {{"deep-sea", 1.7, true}, {"sea", 2.1, true}, {"sand", 1.4},
            {"grass", 3.0},          {"forest", 2.3},    {"mountain", 1.1}};
}

std::vector<LabelledTile> pipeTiles() {
    return {{"blank", {"AAA", "AAA", "AAA", "AAA"}, 4},
            {"I", {"ABA", "AAA", "ABA", "AAA"}, 2},
            {"L", {"ABA", "ABA", "AAA", "AAA"}, 1},
            {"T", {"AAA", "ABA", "ABA", "ABA"}, 0.4}};
}

std::vector<LabelledTile> riverTiles() {
    return {{"meadow", {"G", "G", "G", "G"}, 14},      {"wood", {"G", "G", "G", "G"}, 9},
            {"field", {"G", "G", "G", "G"}, 1.5},      {"road", {"R", "G", "R", "G"}, 5},
            {"road-bend", {"R", "R", "G", "G"}, 0.7},  {"fork", {"G", "R", "R", "R"}, 0.35},
            {"crossroads", {"R", "R", "R", "R"}, 0.2}, {"cottage", {"G", "G", "R", "G"}, 0.45},
            {"river", {"W", "G", "W", "G"}, 2.2},      {"river-bend", {"W", "W", "G", "G"}, 1.1},
            {"pond", {"G", "G", "W", "G"}, 0.03},      {"bridge", {"W", "R", "W", "R"}, 3}};
}

std::vector<LabelledTile> dungeonTiles() {
    return {{"rock", {"RRR", "RRR", "RRR", "RRR"}, 6},
            {"passage", {"RFR", "RRR", "RFR", "RRR"}, 2.5},
            {"turn", {"RFR", "RFR", "RRR", "RRR"}, 0.7},
            {"fork", {"RRR", "RFR", "RFR", "RFR"}, 0.25},
            {"chest", {"RRR", "RRR", "RFR", "RRR"}, 0.06},
            {"floor", {"FFF", "FFF", "FFF", "FFF"}, 1.3},
            {"brazier", {"FFF", "FFF", "FFF", "FFF"}, 0.25},
            {"wall", {"RRR", "RFF", "FFF", "FFR"}, 1.6},
            {"corner", {"RRR", "RFF", "FFR", "RRR"}, 1.8},
            {"door", {"RFR", "RFF", "FFF", "FFR"}, 0.5}};
}

std::vector<LabelledTile> circuitTiles() {
    return {{"board", {"B", "B", "B", "B"}, 3},   {"trace", {"T", "B", "T", "B"}, 4},
            {"bend", {"T", "T", "B", "B"}, 0.8},  {"fork", {"B", "T", "T", "T"}, 0.25},
            {"via", {"B", "B", "T", "B"}, 0.3},   {"resistor", {"T", "B", "T", "B"}, 0.7},
            {"lamp", {"B", "B", "T", "B"}, 0.1},  {"chip", {"T", "T", "T", "T"}, 1.2},
            {"track", {"G", "B", "G", "B"}, 1.4}, {"track-bend", {"G", "G", "B", "B"}, 0.15},
            {"pad", {"B", "B", "G", "B"}, 0.08},  {"crossing", {"G", "T", "G", "T"}, 1.4}};
}

Model digitRules() {
    RuleSetBuilder builder({1, 1, 1});
    for (const Direction side : squareSides)
        for (std::size_t digit = 0; digit < 3; ++digit)
            builder.allow(stateAt(digit), side, stateAt((digit + 1) % 3));
    return {.tiles = {{"one"}, {"two"}, {"three"}}, .rules = builder.build()};
}

}  // namespace tilewave
