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

Direction oriented(Direction direction, int variant, CellShape shape) {
    if (isVertical(direction)) return direction;
    const Directions sides = clockwiseSidesOf(shape);
    const int count = turnCountOf(shape);
    const int place =
        int(std::ranges::find(sides, direction) - sides.begin()) - turnsOf(variant, shape);
    // A pointy hexagon's North is its upper left side, which a mirror swaps with the next.
    const int mirrored = int(shape == CellShape::PointyHexagon) - place;
    return sides[((isMirrored(variant, shape) ? mirrored : place) + count) % count];
}

Point oriented(Point step, int variant, CellShape shape) {
    const Point east = stepTowards(oriented(Direction::East, variant, shape));
    const Point south = stepTowards(oriented(Direction::South, variant, shape));
    return {step.x * east.x + step.y * south.x, step.x * east.y + step.y * south.y, step.z};
}

int variantCount(Symmetry symmetry) {
    return std::ranges::max(lowestVariants(symmetry)) + 1;
}

int lowestVariant(Symmetry symmetry, int variant) {
    return lowestVariants(symmetry)[variant];
}

}  // namespace tilewave
