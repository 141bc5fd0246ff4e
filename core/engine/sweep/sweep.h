// The fast way to fill a large, flat lattice: block by block, on several threads. The states do not
// depend on how many. A sweep proves nothing, so where it fails the Solver has to take over.
#pragma once

#include <functional>

#include "core/engine/grid/box.h"
#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Swept {
    Grid<StateId> states;
    bool isWithinBudget = true;  // if not, only the blocks that it paid for have states
    std::uint64_t choices = 0;
    std::uint64_t repairs = 0;
};

/// Is told of cells as they get their states, on any thread but on one at a time. It may read only
/// those cells, some of which are still open and some of which may yet change.
using SweepWatcher = std::function<void(const Box& cells, const Grid<StateId>& states)>;

/// Takes a problem on squares or hexagons that does not wrap, and gives nothing if it fails. Throws
/// Cancelled.
std::optional<Swept> sweep(const Problem& problem, Job& job, const SweepWatcher& watcher = {});

}  // namespace tilewave
