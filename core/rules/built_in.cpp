#include "core/rules/built_in.h"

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

}  // namespace tilewave
