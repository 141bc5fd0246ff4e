// What is asked of a map that is made of patches, beyond the solver's problem.
#pragma once

#include "core/engine/patches/atlas.h"
#include "core/engine/solver/problem.h"

namespace tilewave {

struct PatchRequest {
    /// Its weights are the mix to aim for. Its ignored cells are those that must stay as they are.
    Problem problem;

    /// The side of a typical patch, in cells.
    int patchSide = 0;

    /// Grids of the problem's size, or with no cells. `before` is the map so far: its ignored cells
    /// are joined to, and the others are what the result should differ from.
    Grid<StateId> before{};
    Grid<StateId> sketch{};

    /// By origin: what it costs to use a cell of the example, for the things that are wanted more
    /// or less often. A cell that must not be used has `bannedOrigin`.
    static constexpr std::int8_t bannedOrigin = INT8_MAX;
    Grid<std::int8_t> bias{};
    StateSet banned{};  // the states that only unwanted things have

    std::vector<std::size_t> once{};  // things of which one copy is to be placed

    std::vector<std::size_t> oversized{};  // things that are too large for the map
    bool followsPlan = true;

    /// Whether a seam with an ignored cell may be left broken if nothing else will do.
    bool mayBreakRim = false;
};

}  // namespace tilewave
