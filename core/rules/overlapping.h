// The overlapping model: every N x N window of the map must occur in an example. The states are
// the example's windows, weighted by how often each occurs.
#pragma once

#include <optional>

#include "core/grid/grid.h"
#include "core/rules/model.h"
#include "core/work/job.h"

namespace tilewave {

inline constexpr int maxPatternSize = 8;

struct PatternOptions {
    /// N. At 1 only the pairs of neighbours are learned.
    int size = 3;

    /// 1: as drawn. 2: also mirrored. 4: both also turned once. 8: every way.
    int symmetry = 1;

    /// Windows run off the example's edges and come in on the other side.
    bool wrapInput = false;

    bool operator==(const PatternOptions&) const = default;
};

/// Nothing if there are more than maxStates patterns. Unless it wraps, the example is at least
/// N x N. Throws Cancelled.
std::optional<Model> compileOverlapping(const Grid<TileId>& example, std::vector<Tile> tiles,
                                        const PatternOptions& options, Job& job);

}  // namespace tilewave
