// Names the transitions that a Wang set lacks. A landscape does without them, so they are no
// faults.
#pragma once

#include "core/explain/findings.h"

namespace tilewave {

/// "no-transition" for a terrain that the landscape leaves out, unless the settings' mix does not
/// ask for it, and "missing-tiles" for two terrains that lack some of the tiles between them.
std::vector<Finding> findingsOnTerrains(const Model& model, const Settings& settings = {});

}  // namespace tilewave
