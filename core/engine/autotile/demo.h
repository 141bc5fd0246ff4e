// The land brush's demonstration: a brush that wanders over an empty board, and erases at the end.
#pragma once

#include <vector>

#include "core/engine/grid/chunked_grid.h"
#include "core/engine/grid/lattice.h"

namespace tilewave {

inline constexpr int demoStepsASecond = 38;

struct DemoStep {
    Point cell;
    int brushSize = 1;
    bool erases = false;

    bool operator==(const DemoStep&) const = default;
};

std::vector<DemoStep> demoSteps(Extent board, std::uint64_t seed);

/// A small island in the middle of the board, with a bay, a lake and an islet. It is cut to fit.
Region startingLand(Extent board);

}  // namespace tilewave
