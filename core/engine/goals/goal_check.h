// Whether a map meets a goal, from its tiles alone. Like verify(), it shares no code with the
// repairs that meet goals.
#pragma once

#include "core/engine/goals/passages.h"
#include "core/engine/map/tile_map.h"

namespace tilewave {

struct GoalCheck {
    bool holds = false;
    std::uint64_t found = 0;  // of whatever the goal counts, such as components or cells
    bool hasTooMany = false;  // of the goal's tiles
};

/// The map as a GoalType's check is given it.
struct CheckedMap {
    const Model& model;
    const TileMap& tiles;
    Lattice lattice;
    Grid<Passage> passages;  // 0 where the tile is not one of the goal's

    /// Sets the passages of the cell, and of all that are joined to it, to 0. Returns how many
    /// those are.
    std::uint64_t clearComponentAt(Point start);
    /// Clears every component, and returns their sizes.
    std::vector<std::uint64_t> clearComponents();
};

GoalCheck checkGoal(const Model& model, const TileMap& map, const Lattice& lattice,
                    const Goal& goal);

}  // namespace tilewave
