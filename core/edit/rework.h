// Changes part of a finished map through the solver. The cells that come out have passed verify().
#pragma once

#include "core/map/demand.h"
#include "core/map/tile_map.h"
#include "core/solver/outcome.h"
#include "core/work/job.h"

namespace tilewave {

struct Rework {
    Outcome outcome = Outcome::GaveUp;
    TileLayer map{};              // if solved
    std::vector<Demand> clash{};  // if impossible because of these
};

/// Makes the touched cells meet what the settings now ask of them, and gives them tiles if they
/// have none, changing as few cells as it can. Throws Cancelled.
Rework mend(const Model& model, const Settings& settings, const TileLayer& map,
            const Region& touched, Job& job);

/// Solves the region afresh from the settings' seed. No cell outside it changes. Throws Cancelled.
Rework refill(const Model& model, const Settings& settings, const TileLayer& map,
              const Region& region, Job& job);

}  // namespace tilewave
