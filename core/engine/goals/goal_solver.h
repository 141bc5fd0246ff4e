// Solves a map under its goals' constraints, then repairs it until all its goals hold. Meeting one
// may undo another, so the repairs take turns for as long as that makes progress, and then start
// again on another map. The last few maps have their weights biased towards the goal that failed.
#pragma once

#include "core/engine/map/problem_builder.h"
#include "core/engine/map/solution.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// guidanceFor(), with the mix first moved towards what the goals need.
Guidance guidanceWithGoals(const Model& model, Settings settings, const Job& job);

/// `problem` is the whole map's, and `solveOnce` solves it without regard to the repairs. A goal
/// that is not met is named in the solution, which is Impossible if that is proved and GaveUp if
/// not. Throws Cancelled.
Solution solveForGoals(const Model& model, const Settings& settings, const Problem& problem,
                       Job& job, const std::function<Solution(const Problem&)>& solveOnce);

/// Changes a legal map here and there until it meets its goals again, as after an edit. The outcome
/// is as for solveForGoals(). Throws Cancelled.
Solution repairForGoals(const Model& model, const Settings& settings, const Problem& problem,
                        Grid<StateId> states, Job& job);

}  // namespace tilewave
