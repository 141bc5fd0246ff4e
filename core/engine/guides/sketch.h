// A sketch is a wish for a tile about here. It tilts the weights in the cells that it covers, for
// the tile and for those that lead to it, and the rules still decide what is legal.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The ground round a sketched terrain slopes to meet it. Throws Cancelled.
void sketchOnLandscape(const Settings& settings, Guide& landscape, const Job& job);

/// For any other rules, whose weights are those of `rules`. Past 255 different tiles, the rest of
/// the sketch has no effect. Throws Cancelled.
Guide sketchGuide(const Model& model, const RuleSet& rules, const Settings& settings,
                  const Job& job);

}  // namespace tilewave
