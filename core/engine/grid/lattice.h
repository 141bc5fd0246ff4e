// The cells of a map and how they touch. A 2D lattice has depth 1. Cells are numbered along x
// (east), then y (south), then z (up).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace tilewave {

using Cell = std::uint32_t;

/// Opposite directions are paired, the one in which the coordinate grows first.
enum class Direction : std::uint8_t { East, West, South, North, Up, Down };

constexpr std::size_t index(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(index(direction) ^ 1U);
}

constexpr std::size_t axisOf(Direction direction) {
    return index(direction) / 2;
}

constexpr bool isForward(Direction direction) {
    return index(direction) % 2 == 0;
}

inline constexpr std::array allDirections = {Direction::East,  Direction::West, Direction::South,
                                             Direction::North, Direction::Up,   Direction::Down};

/// The four directions of two axes, or the six of three.
constexpr std::span<const Direction> directionsOf(std::size_t axes) {
    return std::span(allDirections).first(axes * 2);
}

struct Point {
    int x = 0;
    int y = 0;
    int z = 0;

    int& operator[](std::size_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
    int operator[](std::size_t axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
    Point operator+(Point other) const { return {x + other.x, y + other.y, z + other.z}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y, z - other.z}; }
    bool operator==(const Point&) const = default;
};

inline Point stepTowards(Direction direction) {
    Point step;
    step[axisOf(direction)] = isForward(direction) ? 1 : -1;
    return step;
}

struct Extent {
    int width = 1;
    int height = 1;
    int depth = 1;

    int& operator[](std::size_t axis) { return axis == 0 ? width : (axis == 1 ? height : depth); }
    int operator[](std::size_t axis) const {
        return axis == 0 ? width : (axis == 1 ? height : depth);
    }
    bool operator==(const Extent&) const = default;

    std::size_t cellCount() const { return std::size_t(width) * height * depth; }

    bool contains(Point point) const {
        return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height &&
               point.z >= 0 && point.z < depth;
    }

    Cell cellAt(Point point) const {
        return static_cast<Cell>((point.z * height + point.y) * width + point.x);
    }

    Point pointOf(Cell cell) const {
        const int number = static_cast<int>(cell);
        return {number % width, number / width % height, number / width / height};
    }
};

/// The axes along which the last cell touches the first.
struct Wrap {
    bool x = false;
    bool y = false;
    bool z = false;

    bool& operator[](std::size_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
    bool operator[](std::size_t axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
    bool operator==(const Wrap&) const = default;
};

struct Lattice {
    Extent extent;
    Wrap wrap;

    bool operator==(const Lattice&) const = default;

    /// The point brought inside along the axes that wrap.
    Point wrapped(Point point) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int length = extent[axis];
            if (wrap[axis] && (point[axis] < 0 || point[axis] >= length))
                point[axis] = (point[axis] % length + length) % length;
        }
        return point;
    }

    /// The next point in that direction, or nothing at an edge that does not wrap.
    std::optional<Point> neighbour(Point point, Direction direction) const {
        point[axisOf(direction)] += isForward(direction) ? 1 : -1;
        point = wrapped(point);
        return extent.contains(point) ? std::optional(point) : std::nullopt;
    }
};

/// Calls `visit(point)` for every point of the extent, in the order of the cells' numbers.
template <typename Visit>
void forEachPoint(Extent extent, const Visit& visit) {
    for (int z = 0; z < extent.depth; ++z)
        for (int y = 0; y < extent.height; ++y)
            for (int x = 0; x < extent.width; ++x) visit(Point{x, y, z});
}

}  // namespace tilewave
