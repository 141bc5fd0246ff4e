// Makes a map out of patches of an example: any rivers that cross it, a plan, then patches that are
// joined as they are laid, then any faults mended, then improvements that keep the rules, and last
// the loose ends of roads. The map does not depend on the number of threads.
#pragma once

#include "core/engine/map/solution.h"
#include "core/engine/patches/patch_request.h"

namespace tilewave {

struct Patchwork {
    /// Its outcome is Stuck if faults are left, and those cells then have no state. It proves
    /// nothing. Ignored cells have no state either.
    Solution solution;
    std::int64_t cost = 0;  // of its cells, its seams and its mix; lower is better
};

/// Throws Cancelled.
Patchwork layPatchwork(const Atlas& atlas, const PatchRequest& request, Job& job,
                       const SweepWatcher& watcher);

}  // namespace tilewave
