// A block of a lattice's cells. It may reach across an edge that wraps, and holds no cell twice.
#pragma once

#include <algorithm>

#include "core/grid/lattice.h"

namespace tilewave {

struct Box {
    Point origin;
    Extent extent;

    /// The cells at most `radius` from `centre` along every axis.
    static Box around(const Lattice& lattice, Point centre, int radius) {
        Box box;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int length = lattice.extent[axis];
            int first = centre[axis] - radius;
            int end = centre[axis] + radius + 1;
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

    /// The lattice's cell at a position counted from the box's origin.
    Cell cellAt(const Lattice& lattice, Point inside) const {
        return lattice.extent.cellAt(
            lattice.wrapped({origin.x + inside.x, origin.y + inside.y, origin.z + inside.z}));
    }

    template <typename Visit>
    void forEachCell(const Lattice& lattice, const Visit& visit) const {
        forEachPoint(extent, [&](Point inside) { visit(cellAt(lattice, inside)); });
    }
};

}  // namespace tilewave
