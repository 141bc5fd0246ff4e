// Decides a problem on which local repairs have stalled. A complete search is run on larger and
// larger squares round the dead end, each cut loose from the cells outside. If a square cannot be
// filled, neither can the map; if one that covers the map can, that is the map.
#pragma once

#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Proof {
    Outcome outcome = Outcome::GaveUp;  // of the whole problem; GaveUp if nothing was learned
    std::uint64_t choices = 0;
    Grid<StateId> solution{};
};

/// Tries larger and larger squares, with at most `budget` choices in all.
Proof seekProof(const Problem& problem, Point place, std::uint64_t budget, Job& job);

}  // namespace tilewave
