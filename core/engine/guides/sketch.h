// A sketch is a preference for a tile in an area. It tilts the weights in the cells that it covers,
// for the tile and for those that lead to it, and the rules still decide what is legal.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The sketch pushed about by noise, so that a round dab does not give a round lake. Throws
/// Cancelled.
ChunkedGrid<Pin> roughened(const Settings& settings, const Job& job);

/// Puts the sketch on a landscape, whose ground then slopes to meet each sketched terrain. Throws
/// Cancelled.
void sketchOnLandscape(const Model& model, const Settings& settings, Guide& landscape,
                       const Job& job);

/// The sketch's guide for rules that are not terrains, based on the weights of `rules`. Past 255
/// different tiles, the rest of the sketch has no effect. Throws Cancelled.
Guide sketchGuide(const Model& model, const RuleSet& rules, const Settings& settings,
                  const Job& job);

}  // namespace tilewave
