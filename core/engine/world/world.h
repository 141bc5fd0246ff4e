// An endless world, in which a cell depends only on the rules, the seed and its place.
//
// It is a starting tiling that has been modified in blocks. A window depends on only the blocks
// near it, so nothing is remembered from one window to the next.
#pragma once

#include "core/engine/blocks/block_layers.h"
#include "core/engine/map/solution.h"
#include "core/engine/rules/model.h"

namespace tilewave {

class World {
public:
    /// Does the work that is the same for every seed and window of these settings, which have a
    /// `world`. The model must outlive this. Throws Cancelled.
    World(const Model& model, const Settings& settings, const Job& job);

    /// The settings may differ from the first in their seed, place, width, height and pins. Any
    /// number of threads may call this at once. Without a starting tiling, the solution has no
    /// states and no conflict. Throws Cancelled.
    Solution window(const Settings& settings, Job& job) const;

private:
    Problem problemOf(const Settings& window, const Job& job) const;
    Grid<StateId> solveCanvas(const Settings& canvas, const WorldBlocks& blocks, Job& job) const;

    const Model& model_;
    RuleSet rules_;  // with the weights that give the mix
    std::optional<Grid<StateId>> tiling_;
};

}  // namespace tilewave
