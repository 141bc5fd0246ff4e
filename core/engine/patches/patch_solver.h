// Solves a map, or a part of one, with patches of its model's example: from the settings to a
// PatchRequest.
#pragma once

#include <optional>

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

    /// A problem of `part`, with the weights and the limits that the things and the ground ask for.
    Problem restricted(Problem problem) const;

    /// Takes a problem that is restricted(). Gives nothing if no patches were found that fit, which
    /// proves nothing. Throws Cancelled.
    std::optional<Solution> solve(const Problem& problem, Job& job,
                                  const SweepWatcher& watcher = {}) const;

private:
    void weighThings(const Settings& settings);
    void weighStates(const Grid<double>& factorAt);

    void readBeneath(const ProblemBuilder& part, const Settings& settings);

    Atlas atlas_;
    PatchRequest request_;
    std::vector<double> factors_;  // by state: what its weight is multiplied by
    Limits onGround_;
    std::size_t mostMade_;  // of which the best is taken
};

}  // namespace tilewave
