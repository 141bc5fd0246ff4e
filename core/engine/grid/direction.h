// The ways from a cell to its neighbours, and which of them each shape of cell has.
#pragma once

#include <array>
#include <span>

#include "core/engine/grid/extent.h"

namespace tilewave {

/// Opposite directions are paired, the one in which the coordinate grows first. A hexagon has the
/// square's four, two of which lie at a slant, and SouthWest and NorthEast.
enum class Direction : std::uint8_t { East, West, South, North, Up, Down, SouthWest, NorthEast };

inline constexpr std::size_t directionCount = 8;

constexpr std::size_t index(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(index(direction) ^ 1U);
}

/// 0 to 2 are x, y and z, and 3 is a hexagon's diagonal.
constexpr std::size_t axisOf(Direction direction) {
    return index(direction) / 2;
}

constexpr bool isForward(Direction direction) {
    return index(direction) % 2 == 0;
}

constexpr bool isVertical(Direction direction) {
    return axisOf(direction) == 2;
}

/// The step to the neighbour along a grid's own axes. See Topology::axesOf().
constexpr Point stepTowards(Direction direction) {
    constexpr std::array<Point, directionCount> byDirection = {
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0, 1}, {0, 0, -1}, {-1, 1}, {1, -1}}};
    return byDirection[index(direction)];
}

/// A cell as seen from above. Diamonds and irregular quads count as squares. A pointy hexagon has
/// a corner at its top, and a flat one a side.
enum class CellShape : std::uint8_t { Square, PointyHexagon, FlatHexagon };

using Directions = std::span<const Direction>;

inline constexpr std::array squareSides = {Direction::East, Direction::West, Direction::South,
                                           Direction::North};
inline constexpr std::array cubeSides = {Direction::East,  Direction::West, Direction::South,
                                         Direction::North, Direction::Up,   Direction::Down};
inline constexpr std::array hexagonSides = {Direction::East,      Direction::West,
                                            Direction::South,     Direction::North,
                                            Direction::SouthWest, Direction::NorthEast};
inline constexpr std::array allDirections = {
    Direction::East, Direction::West, Direction::South,     Direction::North,
    Direction::Up,   Direction::Down, Direction::SouthWest, Direction::NorthEast};

/// The sides of a cell of that shape, in the order of Direction.
constexpr Directions sidesOf(CellShape shape, bool is3d = false) {
    if (shape == CellShape::Square) return is3d ? Directions(cubeSides) : squareSides;
    return is3d ? Directions(allDirections) : hexagonSides;
}

/// The sides of a flat cell, clockwise from North.
inline Directions clockwiseSidesOf(CellShape shape) {
    using enum Direction;
    static constexpr std::array square = {North, East, South, West};
    static constexpr std::array hexagon = {North, NorthEast, East, South, SouthWest, West};
    return shape == CellShape::Square ? Directions(square) : hexagon;
}

/// What lies across one side of a cell.
struct Link {
    Point cell;
    Direction
        back;  // the side of that cell which is met; the opposite one, except among irregular quads

    bool operator==(const Link&) const = default;
};

}  // namespace tilewave
