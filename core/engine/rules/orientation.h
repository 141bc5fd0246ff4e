// The ways to lay a cell. A square's variants 0 to 3 are that many quarter turns anticlockwise, and
// 4 to 7 are those turns, then mirrored left to right. A hexagon's are 0 to 5 and 6 to 11, in
// sixths.
#pragma once

#include <cstdint>

#include "core/engine/grid/grid.h"

namespace tilewave {

inline constexpr int orientationCount = 8;  // of a square
inline constexpr int mostOrientations = 12;

/// How many turns bring the shape back to where it was. It is also the variant that only mirrors.
constexpr int turnCountOf(CellShape shape) {
    return shape == CellShape::Square ? 4 : 6;
}

constexpr int orientationCountOf(CellShape shape) {
    return 2 * turnCountOf(shape);
}

constexpr int turnsOf(int variant, CellShape shape = CellShape::Square) {
    return variant % turnCountOf(shape);
}

constexpr bool isMirrored(int variant, CellShape shape = CellShape::Square) {
    return variant >= turnCountOf(shape);
}

/// The variant that `first` becomes when `then` is applied to it.
constexpr int compose(int first, int then, CellShape shape = CellShape::Square) {
    const int count = turnCountOf(shape);
    // Seen in a mirror, a turn goes the other way.
    const int turns = first + (first >= count ? count - then % count : then);
    return turns % count + ((first >= count) != (then >= count) ? count : 0);
}

/// The variant that undoes `variant`.
constexpr int inverseOf(int variant, CellShape shape = CellShape::Square) {
    return isMirrored(variant, shape) ? variant
                                      : (turnCountOf(shape) - variant) % turnCountOf(shape);
}

/// The variant that reverses x, or y.
constexpr int reflectionAlong(std::size_t axis, CellShape shape = CellShape::Square) {
    return turnCountOf(shape) + (axis == 0 ? 0 : turnCountOf(shape) / 2);
}

/// Where a side of a cell faces once the cell is laid as `variant`.
Direction oriented(Direction direction, int variant, CellShape shape = CellShape::Square);

/// Where a step along the grid's own axes leads once the grid is laid as `variant`.
Point oriented(Point step, int variant, CellShape shape);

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
