// Makes a map out of patches of an example: a plan, then patches over all of it, then the faults
// between them mended, then improvements that keep the rules. The map does not depend on the number
// of threads.
#pragma once

#include "core/engine/map/solution.h"
#include "core/engine/patches/patch_request.h"

namespace tilewave {

/// The outcome is Stuck if faults are left, and those cells then have no state. It proves nothing.
/// Ignored cells have no state either. Throws Cancelled.
Solution layPatchwork(const Atlas& atlas, const PatchRequest& request, Job& job,
                      const SweepWatcher& watcher);

}  // namespace tilewave
