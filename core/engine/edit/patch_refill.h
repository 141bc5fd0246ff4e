// refill() for maps that are made of patches.
#pragma once

#include "core/engine/edit/rework.h"

namespace tilewave {

/// Throws Cancelled.
Rework refillWithPatches(const Model& model, const Settings& settings, const TileCells& map,
                         Region cells, Job& job, Rim rim);

}  // namespace tilewave
