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

/// The examples add up, and windows with an empty cell are passed over. Nothing if there is no
/// pattern, or more than maxStates. Throws Cancelled.
std::optional<Model> compileOverlapping(const std::vector<Grid<TileId>>& examples,
                                        std::vector<Tile> tiles, const PatternOptions& options,
                                        Job& job);

/// Takes 1 to maxStates different squares of one size, at least 2 x 2. Throws Cancelled.
Model compilePatterns(const std::vector<Grid<TileId>>& patterns, const std::vector<double>& weights,
                      std::vector<Tile> tiles, const Job& job);

}  // namespace tilewave
