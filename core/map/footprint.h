// How the solver's cells lie on a map's. A state covers a window of tiles from its own cell east
// and south, so along an axis that does not wrap the solver needs fewer cells than the map has,
// and the last of them speaks for the rest. With a window of 1 the two are the same.
#pragma once

#include <algorithm>

#include "core/grid/lattice.h"
#include "core/rules/model.h"

namespace tilewave {

class Footprint {
public:
    Footprint(const Lattice& map, int window) : map_(map.extent), solved_(map) {
        for (std::size_t axis = 0; axis < 2; ++axis)
            if (!map.wrap[axis]) solved_.extent[axis] = std::max(1, map.extent[axis] - window + 1);
    }

    Extent map() const { return map_; }
    const Lattice& solved() const { return solved_; }

    /// The solver's cell that gives a map's cell its tile.
    Point ownerOf(Point point) const {
        return {std::min(point.x, solved_.extent.width - 1),
                std::min(point.y, solved_.extent.height - 1), point.z};
    }

    Cell ownerCell(Point point) const { return solved_.extent.cellAt(ownerOf(point)); }

    /// The tile at a map's cell when its owner holds `state`, which may be None or Error.
    TileId tileAt(const Model& model, StateId state, Point point) const {
        const Point offset = point - ownerOf(point);
        return state >= StateId::Error ? TileId::None : model.tileOf(state, offset.x, offset.y);
    }

    /// Calls `visit(point)` for each of the map's cells that a solver's cell owns.
    template <typename Visit>
    void forEachOwned(Point owner, const Visit& visit) const {
        const int endX = owner.x == solved_.extent.width - 1 ? map_.width : owner.x + 1;
        const int endY = owner.y == solved_.extent.height - 1 ? map_.height : owner.y + 1;
        for (int y = owner.y; y < endY; ++y)
            for (int x = owner.x; x < endX; ++x) visit(Point{x, y, owner.z});
    }

private:
    Extent map_;
    Lattice solved_;
};

}  // namespace tilewave
