// Modifying in blocks: each block of a legal map is solved afresh inside the cells round it. Where
// that fails, its halves are tried, and what cannot be solved stays as it was. So the map is legal
// at every moment, and the work is bounded.
#pragma once

#include "core/engine/blocks/block_layers.h"
#include "core/engine/sweep/sweep.h"

namespace tilewave {

/// Changes the states, which do not depend on the number of threads, and returns the number of
/// choices. The problem has no constraints, and is not on irregular quads. Throws Cancelled.
std::uint64_t modifyInBlocks(const Problem& problem, const BlockLayers& layers,
                             Grid<StateId>& states, Job& job, const SweepWatcher& watcher = {});

}  // namespace tilewave
