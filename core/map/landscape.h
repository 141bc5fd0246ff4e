// The guide that turns a ladder of terrains into land and sea. Left to itself, WFC drifts into one
// terrain and stays there, whatever the weights. The guide names a terrain for every cell from
// smooth heights, cut so that each terrain's share is its share of the weights.
#pragma once

#include "core/map/settings.h"
#include "core/rules/model.h"
#include "core/solver/problem.h"

namespace tilewave {

/// The model's tiles are terrains, at most 256 of them. The land falls away towards the outline's
/// shore, or without one towards every edge that does not wrap.
Guide landscapeGuide(const Model& model, const Settings& settings);

}  // namespace tilewave
