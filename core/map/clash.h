// Finds the pins to blame when there is no map: a set of demands that cannot all be met, from which
// none can be left out.
#pragma once

#include "core/grid/box.h"
#include "core/map/demand.h"
#include "core/work/job.h"

namespace tilewave {

/// Nothing unless a short search proves that the box cannot be filled. The set is empty if the
/// rules alone are to blame. Throws Cancelled.
std::optional<std::vector<Demand>> clashIn(const Model& model, const Settings& settings,
                                           const Box& box, Job& job);

/// The same for larger and larger boxes round a contradiction; empty if no demand is found to
/// blame.
std::vector<Demand> clashNear(const Model& model, const Settings& settings, Point place, Job& job);

}  // namespace tilewave
