// The tile that a rule set lacks. A run that goes on past its dead ends leaves holes, and the
// commonest of them is where one more tile, or one more pair, would help most.
#pragma once

#include "core/engine/map/map_result.h"
#include "core/engine/map/settings.h"

namespace tilewave {

struct MissingTile {
    Point place;
    std::array<StateId, directionCount>
        around;                        // by Direction; None at an edge or beside another hole
    StateId nearest;                   // the state that fits on the most sides
    std::vector<Direction> misfits{};  // the sides on which it does not
};

/// Whether a run met so many dead ends that the rules are worth looking at.
bool hasStruggled(const MapResult& result);

/// Runs the solver on past its dead ends, and returns nothing if it meets none. Throws Cancelled.
std::optional<MissingTile> findMissingTile(const Model& model, const Settings& settings, Job& job);

}  // namespace tilewave
