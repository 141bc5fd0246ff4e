// Points and sizes in cells. A flat extent has depth 1. Cells are numbered along x (east), then y
// (south), then z (up).
#pragma once

#include <cstddef>
#include <cstdint>

namespace tilewave {

using Cell = std::uint32_t;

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

/// Calls `visit(point)` for every point of the extent, in the order of the cells' numbers.
template <typename Visit>
void forEachPoint(Extent extent, const Visit& visit) {
    for (int z = 0; z < extent.depth; ++z)
        for (int y = 0; y < extent.height; ++y)
            for (int x = 0; x < extent.width; ++x) visit(Point{x, y, z});
}

}  // namespace tilewave
