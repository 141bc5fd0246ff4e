// How much to reopen at a dead end. Its cause is near in space, not in time, so a small square
// usually holds it; where the same place keeps failing, larger squares are tried.
#pragma once

#include "core/engine/grid/grid.h"

namespace tilewave {

class RepairPlan {
public:
    explicit RepairPlan(Extent extent);

    /// Notes a dead end, and returns the radius of the square to reopen round it.
    int radiusAt(Point place);

private:
    Grid<std::uint32_t> failures_;  // by block
};

}  // namespace tilewave
