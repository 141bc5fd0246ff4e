// Finds the pins to blame when there is no map: a set of constraints that cannot all be met, from
// which none can be left out.
#pragma once

#include "core/engine/grid/box.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The constraints in the box that clash, or nothing unless a short search proves that it cannot be
/// filled. The set is empty if the rules alone are to blame. Throws Cancelled.
std::optional<std::vector<CellConstraint>> clashIn(const Model& model, const Settings& settings,
                                                   const Box& box, Job& job);

/// Looks for a clash in larger and larger boxes round a contradiction. The result is empty if no
/// constraint is found to blame.
std::vector<CellConstraint> clashNear(const Model& model, const Settings& settings, Point place,
                                      Job& job);

/// A pin that propagation shows to clash with what is asked close by. It takes as long on any size
/// of map, and looks at only the first few hundred pins.
std::optional<Point> plainlyClashingPin(const Model& model, const Settings& settings, Job& job);

}  // namespace tilewave
