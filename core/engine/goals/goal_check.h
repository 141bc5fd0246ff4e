// Whether a map meets a goal, from its tiles alone. Like verify(), it shares no search with the
// code that meets goals.
#pragma once

#include "core/engine/map/goal.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/rules/model.h"

namespace tilewave {

struct GoalCheck {
    bool holds = false;
    std::uint64_t found = 0;  // the pieces, or for a count the cells
};

GoalCheck checkGoal(const Model& model, const TileMap& map, Wrap wrap, const Goal& goal);

}  // namespace tilewave
