// Branch and bound for the filling of a region that changes the fewest of its tiles.
//
// A cell has changed once propagation rules its old tile out. Each cell beside a changed one is
// first kept, and on the way back given up; cells further off still agree with each other and need
// no search. When the changed cells are walled in by kept ones, they are given tiles.
#pragma once

#include "core/engine/edit/edit_region.h"

namespace tilewave {

struct FewestChanges {
    std::optional<TileMap> tiles;  // the best that was found
    bool isComplete = false;       // there is nothing better on this region
};

/// Looks only for fillings with fewer than `bound` changes, with work that is bounded by the
/// region's size. Throws Cancelled.
FewestChanges seekFewestChanges(EditRegion& region, std::size_t bound, Job& job);

}  // namespace tilewave
