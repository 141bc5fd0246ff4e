// A block of a lattice's cells. It may reach across an edge that wraps, and holds no cell twice.
#pragma once

#include <algorithm>
#include <vector>

#include "core/engine/grid/grid.h"
#include "core/engine/grid/lattice.h"

namespace tilewave {

struct Box {
    Point origin;
    Extent extent;

    /// The cells at most `radius` from `centre` along every axis; more among irregular quads, as
    /// grown() has it.
    static Box around(const Lattice& lattice, Point centre, int radius) {
        return Box{centre, {}}.grown(lattice, radius);
    }

    /// A box that also holds all cells within `margin` steps of this one, as far as the lattice has
    /// them.
    Box grown(const Lattice& lattice, int margin) const {
        Box box;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int length = lattice.extent[axis];
            const int more = axis < 2 ? margin * lattice.topology.reach() : margin;
            int first = origin[axis] - more;
            int end = origin[axis] + extent[axis] + more;
            if (!lattice.wrap[axis]) {
                first = std::max(first, 0);
                end = std::min(end, length);
            } else if (end - first >= length) {
                first = 0;
                end = length;
            }
            box.origin[axis] = first;
            box.extent[axis] = end - first;
        }
        return box;
    }

    /// The box as a lattice of its own, which wraps only where it goes all the way round.
    Lattice cutFrom(const Lattice& lattice) const {
        Lattice cut{extent, {}, lattice.topology.from(origin)};
        for (std::size_t axis = 0; axis < 3; ++axis)
            cut.wrap[axis] = lattice.wrap[axis] && extent[axis] == lattice.extent[axis];
        return cut;
    }

    /// The lattice's point at a position counted from the box's origin.
    Point pointAt(const Lattice& lattice, Point inside) const {
        return lattice.wrapped(origin + inside);
    }

    Cell cellAt(const Lattice& lattice, Point inside) const {
        return lattice.extent.cellAt(pointAt(lattice, inside));
    }

    /// The values that a grid has in the box.
    template <typename Value>
    Grid<Value> partOf(const Grid<Value>& whole, Wrap wrap = {}) const {
        const Lattice lattice{whole.extent(), wrap};
        Grid<Value> part(extent);
        forEachPoint(extent,
                     [&](Point inside) { part.at(inside) = whole[cellAt(lattice, inside)]; });
        return part;
    }

    template <typename Visit>
    void forEachCell(const Lattice& lattice, const Visit& visit) const {
        forEachPoint(extent, [&](Point inside) { visit(cellAt(lattice, inside)); });
    }
};

/// The cells, and those that touch them even at a corner, in rising order.
inline std::vector<Cell> withNeighbours(const Lattice& lattice, const std::vector<Cell>& cells) {
    std::vector<Cell> all;
    for (const Cell cell : cells)
        Box::around(lattice, lattice.extent.pointOf(cell), 1).forEachCell(lattice, [&](Cell next) {
            all.push_back(next);
        });
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

}  // namespace tilewave
