// The overlapping model: every N x N window of the map must occur in an example. The states are
// the example's windows, weighted by how often each occurs.
#pragma once

#include <optional>

#include "core/engine/grid/grid.h"
#include "core/engine/rules/model.h"
#include "core/engine/work/job.h"

namespace tilewave {

inline constexpr int maxPatternSize = 8;

/// In place of a pattern size: the example is learned for patches. See examples/learning.h.
inline constexpr int byPatches = 0;

struct PatternOptions {
    /// The window's side, N. At 1 only the pairs of neighbours are learned. It may be byPatches.
    int size = 3;

    /// 1: as drawn. 2: also mirrored. 4: both also turned once. 8: every way.
    int symmetry = 1;

    /// Windows run off the example's edges and come in on the other side.
    bool wrapInput = false;

    /// By Direction: the sides on which the example's edge is to be the map's.
    std::array<bool, 4> keptEdges{};

    bool operator==(const PatternOptions&) const = default;

    /// An example does not wrap across an edge that is kept.
    Wrap wrap() const {
        return {wrapInput && !keptEdges[0] && !keptEdges[1],
                wrapInput && !keptEdges[2] && !keptEdges[3]};
    }

    /// The variants that the symmetry takes, in mxgmn's order.
    std::span<const int> variants() const {
        static constexpr std::array order = {0, 4, 1, 5, 2, 6, 3, 7};
        return std::span(order).first(symmetry);
    }
};

/// The examples add up, and windows with an empty cell are passed over. Nothing if there is no
/// pattern, or more than maxStates. Throws Cancelled.
std::optional<Model> compileOverlapping(const std::vector<Grid<TileId>>& examples,
                                        std::vector<Tile> tiles, const PatternOptions& options,
                                        Job& job, std::size_t axes = 2);

/// Learns which tiles touch, from examples that are each on a grid of their own, with cells of one
/// shape. The tiles are at most maxStates. Throws Cancelled.
RuleSet learnPairs(const std::vector<Grid<TileId>>& examples, const std::vector<Topology>& grids,
                   std::size_t tileCount, const PatternOptions& options, const Job& job,
                   bool is3d = false);

/// Takes 1 to maxStates different squares or cubes of one size, at least 2 a side. Throws
/// Cancelled.
Model compilePatterns(const std::vector<Grid<TileId>>& patterns, const std::vector<double>& weights,
                      std::vector<Tile> tiles, const Job& job);

}  // namespace tilewave
