// Solves a map, or a part of one, with patches of its model's example: from the settings to a
// PatchRequest, and on to the plain solver if patches cannot finish.
#pragma once

#include "core/engine/map/problem_builder.h"
#include "core/engine/map/solution.h"
#include "core/engine/patches/patch_request.h"

namespace tilewave {

class PatchSolver {
public:
    /// `part` is the box of the map that problems will cover. The model and the settings must
    /// outlive this. Throws Cancelled.
    PatchSolver(const ProblemBuilder& part, const Settings& settings, const Job& job);

    /// For a part of a map that has tiles already. `before` is the box as it is now, and
    /// `elsewhere` are the things that the map keeps outside the cells to be solved.
    void joinTo(const TileMap& before, const std::vector<std::size_t>& elsewhere, bool mayBreakRim);

    /// Takes a problem that `part` has built. Throws Cancelled.
    Solution solve(const Problem& problem, Job& job, const SweepWatcher& watcher = {}) const;

private:
    void weighThings(const Settings& settings);
    void readBeneath(const ProblemBuilder& part, const Settings& settings);

    Atlas atlas_;
    PatchRequest request_;
    std::vector<double> factors_;  // by state: what its weight is multiplied by
    Limits onGround_;
};

}  // namespace tilewave
