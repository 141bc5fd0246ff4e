#include "core/engine/rules/orientation.h"

#include <algorithm>

namespace tilewave {
namespace {

const std::array<int, orientationCount>& lowestVariants(Symmetry symmetry) {
    static constexpr std::array<std::array<int, orientationCount>, 6> table = {{
        {0, 0, 0, 0, 0, 0, 0, 0},  // X
        {0, 1, 0, 1, 0, 1, 0, 1},  // I
        {0, 1, 0, 1, 1, 0, 1, 0},  // Diagonal
        {0, 1, 2, 3, 0, 3, 2, 1},  // T: its own mirror image
        {0, 1, 2, 3, 1, 0, 3, 2},  // L: symmetric about the diagonal through the top right
        {0, 1, 2, 3, 4, 5, 6, 7},  // F
    }};
    return table[static_cast<std::size_t>(symmetry)];
}

}  // namespace

Direction oriented(Direction direction, int variant) {
    static constexpr std::array anticlockwise = {Direction::East, Direction::North, Direction::West,
                                                 Direction::South};
    if (axisOf(direction) == 2) return direction;
    const auto place = std::ranges::find(anticlockwise, direction) - anticlockwise.begin();
    const Direction turned = anticlockwise[(place + turnsOf(variant)) % 4];
    return isMirrored(variant) && axisOf(turned) == 0 ? opposite(turned) : turned;
}

int variantCount(Symmetry symmetry) {
    return std::ranges::max(lowestVariants(symmetry)) + 1;
}

int lowestVariant(Symmetry symmetry, int variant) {
    return lowestVariants(symmetry)[variant];
}

}  // namespace tilewave
