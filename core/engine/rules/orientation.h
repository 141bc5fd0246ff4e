// The eight ways to lay a square. Variants 0 to 3 are that many quarter turns anticlockwise;
// 4 to 7 are those turns, then mirrored left to right.
#pragma once

#include <cstdint>

#include "core/engine/grid/grid.h"

namespace tilewave {

inline constexpr int orientationCount = 8;

constexpr int turnsOf(int variant) {
    return variant % 4;
}

constexpr bool isMirrored(int variant) {
    return variant >= 4;
}

/// The variant that `first` becomes when `then` is applied to it.
constexpr int compose(int first, int then) {
    // Seen in a mirror, a turn goes the other way.
    const int turns = turnsOf(first) + (isMirrored(first) ? 4 - turnsOf(then) : turnsOf(then));
    return turns % 4 + (isMirrored(first) != isMirrored(then) ? 4 : 0);
}

/// The variant that undoes `variant`.
constexpr int inverseOf(int variant) {
    return isMirrored(variant) ? variant : (4 - variant) % 4;
}

/// Where a side of a square faces once the square is laid as `variant`.
Direction oriented(Direction direction, int variant);

template <typename Value>
Grid<Value> oriented(const Grid<Value>& grid, int variant) {
    const bool sideways = turnsOf(variant) % 2 == 1;
    Grid<Value> laid(sideways ? Extent{grid.height(), grid.width(), grid.extent().depth}
                              : grid.extent());
    const int lastX = grid.width() - 1;
    const int lastY = grid.height() - 1;
    forEachPoint(laid.extent(), [&](Point point) {
        const int x = isMirrored(variant) ? laid.width() - 1 - point.x : point.x;
        const int y = point.y;
        const std::array<Point, 4> from = {
            {{x, y}, {lastX - y, x}, {lastX - x, lastY - y}, {y, lastY - x}}};
        laid.at(point) = grid.at(from[turnsOf(variant)] + Point{0, 0, point.z});
    });
    return laid;
}

/// A tile's symmetry, named after a letter that has it. Diagonal is mxgmn's backslash.
enum class Symmetry : std::uint8_t { X, I, Diagonal, T, L, F };

/// How many of a tile's variants differ. They are the first ones.
int variantCount(Symmetry symmetry);

/// The lowest variant that looks the same as `variant`.
int lowestVariant(Symmetry symmetry, int variant);

}  // namespace tilewave
