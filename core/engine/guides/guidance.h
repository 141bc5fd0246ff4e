// Turns a map's preferences (its mix, feature size and sketch) into weights and a guide for the
// solver.
//
// Weights are not shares: the rules favour some tiles whatever they weigh. So a small trial map is
// made a few times, and after each the weights or the landscape's cuts are moved against its error.
// The arithmetic is the four operations and square roots, which are the same on every machine.
#pragma once

#include "core/engine/map/problem_builder.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// Throws Cancelled.
Guidance guidanceFor(const Model& model, const Settings& settings, const Job& job);

}  // namespace tilewave
