// Runs a map's placers, so that they agree with the layers beneath them. These throw Cancelled and
// InputError.
#pragma once

#include "core/document/layer_edits.h"
#include "core/document/layer_placer.h"

namespace tilewave {

/// After an edit, only what no longer fits changes. Locked layers stay as they are, and nothing
/// happens while a layer waits for its map. Running it again changes nothing.
Project withPlacersRun(Project project, const Job& job);

/// Changes a layer's placer, which then starts again. A road network changes only where it has to.
Edited editPlacer(Project project, LayerId id,
                  const std::function<void(Project&, LayerPlacer&)>& edit, const Job& job);

/// The seed that placers mix with their own: that of the lowest layer with rules.
std::uint64_t groundSeedOf(const Project& project);

/// A sentence for each placer that had no room for all that it was asked. With `withRoads`, also
/// for roads that are not joined.
QStringList shortfallsOf(const Project& project, bool withRoads);

}  // namespace tilewave
