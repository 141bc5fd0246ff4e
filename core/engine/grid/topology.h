// Which cells of a grid touch, were it endless. On every grid a cell is known by its column and
// row, so boxes, selections and files treat all grids alike.
#pragma once

#include "core/engine/grid/direction.h"

namespace tilewave {

enum class GridKind : std::uint8_t {
    Square,
    Isometric,  // squares that are drawn as diamonds, with North at the upper right
    Staggered,  // the same diamonds, counted in zigzag rows or columns
    Hex,
    Irregular,  // see irregular_quads.h
};

/// Of Topology::origin, each way from 0.
inline constexpr int farthestOrigin = 1 << 29;

struct Topology {
    GridKind kind = GridKind::Square;

    // On a staggered grid or among hexagons, every other row is pushed half a cell east, or every
    // other column half a cell south. These say which.
    bool staggersColumns = false;
    bool staggersEven = false;

    // Irregular quads are a window on an endless pattern.
    std::uint64_t seed = 0;
    Point origin{};

    bool operator==(const Topology&) const = default;

    CellShape shape() const {
        if (kind != GridKind::Hex) return CellShape::Square;
        return staggersColumns ? CellShape::FlatHexagon : CellShape::PointyHexagon;
    }

    /// Whether each neighbour is one column or one row away.
    bool isPlain() const { return kind <= GridKind::Isometric; }
    bool isStaggered() const { return kind == GridKind::Staggered || kind == GridKind::Hex; }
    std::size_t staggerAxis() const { return staggersColumns ? 0 : 1; }

    /// Whether the cell is in one of the rows or columns that are pushed aside.
    bool isPushed(Point cell) const {
        return isStaggered() && (cell[staggerAxis()] % 2 == 0) == staggersEven;
    }

    /// The most columns or rows between two neighbours.
    int reach() const { return kind == GridKind::Irregular ? 4 : 1; }

    /// The cell's place along the grid's own axes, on which every cell has its neighbours at
    /// stepTowards(). It differs from column and row only if the grid isStaggered().
    Point axesOf(Point cell) const;
    Point cellAt(Point axes) const;

    /// The cell that is that far from `cell` along the grid's own axes.
    Point moved(Point cell, Point by) const {
        return isStaggered() ? cellAt(axesOf(cell) + by) : cell + by;
    }

    Link linkOf(Point cell, Direction side) const;

    /// The same grid, counted from that cell.
    Topology from(Point first) const;
};

}  // namespace tilewave
