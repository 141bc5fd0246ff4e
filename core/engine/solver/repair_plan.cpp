#include "core/engine/solver/repair_plan.h"

#include <algorithm>
#include <bit>

namespace tilewave {
namespace {

/// Dead ends in one block of this many cells a side count as the same place.
constexpr int blockSide = 8;

constexpr int mostDoublings = 14;  // by then the square covers any map

int blocksIn(int length) {
    return (length + blockSide - 1) / blockSide;
}

}  // namespace

RepairPlan::RepairPlan(Extent extent)
    : failures_({blocksIn(extent.width), blocksIn(extent.height), blocksIn(extent.depth)}) {}

int RepairPlan::radiusAt(Point place) {
    const std::uint32_t failures =
        ++failures_.at({place.x / blockSide, place.y / blockSide, place.z / blockSide});
    // Every second failure doubles the area, every fourth doubles it again, and so on, so each size
    // gets the same share of the work. A square that only grew would undo more than it mends.
    const int level = std::countr_zero(failures);
    return (level % 2 == 0 ? 3 : 4) << std::min(level / 2, mostDoublings);
}

}  // namespace tilewave
