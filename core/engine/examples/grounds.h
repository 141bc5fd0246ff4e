// What the learned layers' tiles stand on, where other layers lie beneath them. A tile may stand
// only on a kind of ground that it stood on in the example, and near a kind that it always had
// near it: a dock on water, beside the shore. Trees and houses are freer; see freeStandingThings().
#pragma once

#include "core/engine/examples/example.h"

namespace tilewave {

/// A bit for each position in ExampleData::grounds.
using GroundSet = std::uint64_t;

/// The grounds within two cells of a cell. `groundAt` gives -1 outside the map.
template <typename GroundAt>
GroundSet groundsNear(Point cell, const GroundAt& groundAt) {
    GroundSet near = 0;
    forEachPoint({5, 5}, [&](Point step) {
        if (const int ground = groundAt(cell + step - Point{2, 2}); ground >= 0)
            near |= GroundSet(1) << unsigned(ground);
    });
    return near;
}

class GroundRules {
public:
    /// The example must have grounds.
    explicit GroundRules(const Example& example);

    bool allows(TileId tile, int ground, GroundSet near) const;

    /// How much more of the tile than the example has suits a map with that many cells of each
    /// ground. The factors of all tiles are in proportion, and no more.
    double demandFor(TileId tile, const std::vector<std::size_t>& cellsOn) const;

private:
    struct Habits {
        std::vector<std::size_t> countsOn;  // by ground
        GroundSet alwaysNear = ~GroundSet(0);
        GroundSet allowedAnywhere = 0;
        bool isEmpty = true;
    };

    void freeStandingThings(const Example& example);

    std::vector<Habits> habits_;  // by tile
    std::vector<std::size_t> cellsOn_;
};

}  // namespace tilewave
