// The guides that turn terrains into land and sea. Left to itself, WFC drifts into one
// terrain and stays there, whatever the weights. The guide names a terrain for every cell from
// smooth heights, cut so that each terrain's share is the one asked for.
#pragma once

#include "core/engine/guides/shares.h"
#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The model's tiles are terrains, at most 256 of them. The land falls away towards the outline's
/// shore, or without one as the settings' shape says. Table i favours terrain i. Throws
/// Cancelled.
Guide landscapeGuide(const Model& model, const Settings& settings, const Shares& shares,
                     const Job& job);

/// For tiles that have Model::rungs. Table i has the weights of `rules` for the tiles on rung i,
/// and far less for others. Throws Cancelled.
Guide rungGuide(const Model& model, const RuleSet& rules, const Settings& settings, const Job& job);

/// For a Wang set that has areas: each cell is steered to the tiles that planTerrains() asks for.
/// Throws Cancelled.
Guide wangLandscapeGuide(const Model& model, const Settings& settings, const Job& job);

}  // namespace tilewave
