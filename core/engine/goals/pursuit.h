// Makes a map, then changes it until all its goals hold. Meeting one may undo another, so it goes
// round them for as long as that gets nearer, and then starts again from another map. The last
// few maps are made with weights that lean towards the goal that failed.
#pragma once

#include "core/engine/map/solution.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// `problem` is the whole map's. A goal that is not met is named in the solution, which is
/// Impossible if that is proved and GaveUp if not. Throws Cancelled.
Solution solveForGoals(const Model& model, const Settings& settings, const Problem& problem,
                       Job& job, const SweepWatcher& watcher);

}  // namespace tilewave
