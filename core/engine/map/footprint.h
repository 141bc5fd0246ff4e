// How the solver's cells lie on a map's. A state covers a window of tiles from its own cell east,
// south and up, so along an axis that does not wrap the solver needs fewer cells than the map has,
// and the last of them gives the remaining cells their tiles. With a window of 1, the solver's
// cells are the map's.
#pragma once

#include <algorithm>

#include "core/engine/grid/lattice.h"
#include "core/engine/rules/model.h"

namespace tilewave {

class Footprint {
public:
    Footprint(const Lattice& map, int window) : map_(map.extent), solved_(map) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (!map.wrap[axis]) solved_.extent[axis] = std::max(1, map.extent[axis] - window + 1);
    }

    Extent map() const { return map_; }
    const Lattice& solved() const { return solved_; }

    /// The solver's cell that gives a map's cell its tile.
    Point ownerOf(Point point) const {
        return {std::min(point.x, solved_.extent.width - 1),
                std::min(point.y, solved_.extent.height - 1),
                std::min(point.z, solved_.extent.depth - 1)};
    }

    Cell ownerCell(Point point) const { return solved_.extent.cellAt(ownerOf(point)); }

    /// The tile at a map's cell when its owner holds `state`, which may be None or Error.
    TileId tileAt(const Model& model, StateId state, Point point) const {
        const Point offset = point - ownerOf(point);
        return state >= StateId::Error ? TileId::None : model.tileOf(state, offset);
    }

    /// Calls `visit(point)` for each of the map's cells that a solver's cell owns.
    template <typename Visit>
    void forEachOwned(Point owner, const Visit& visit) const {
        Extent owned;
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (owner[axis] == solved_.extent[axis] - 1) owned[axis] = map_[axis] - owner[axis];
        forEachPoint(owned, [&](Point offset) { visit(owner + offset); });
    }

private:
    Extent map_;
    Lattice solved_;
};

}  // namespace tilewave
