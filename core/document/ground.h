// What lies beneath the layers that a generator fills, for rules that were learned over other
// layers.
#pragma once

#include "core/document/project.h"
#include "core/engine/grid/box.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The settings of the layer's generator, with Settings::beneath read from the layers below it, in
/// and near the box. Throws Cancelled.
Settings settingsOnGround(const Project& project, LayerId id, const Box& box, const Job& job);

}  // namespace tilewave
