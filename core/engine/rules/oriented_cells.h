// Turns or mirrors a block of cells on any grid but an irregular one.
#pragma once

#include <algorithm>
#include <climits>

#include "core/engine/grid/topology.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {

/// The cells laid as the variant, in the smallest block that holds those that are not `blank`.
/// `grid` is that of the block, before and after.
template <typename Value>
Grid<Value> oriented(const Grid<Value>& cells, int variant, Topology& grid, Value blank) {
    if (!grid.isStaggered()) return oriented(cells, variant);
    std::vector<std::pair<Point, Value>> laid;
    Point first{INT_MAX, INT_MAX};
    Point last{INT_MIN, INT_MIN};
    forEachPoint(cells.extent(), [&](Point cell) {
        if (cells.at(cell) == blank) return;
        const Point to = grid.cellAt(oriented(grid.axesOf(cell), variant, grid.shape()));
        laid.emplace_back(to, cells.at(cell));
        first = {std::min(first.x, to.x), std::min(first.y, to.y)};
        last = {std::max(last.x, to.x), std::max(last.y, to.y)};
    });
    if (laid.empty()) return cells;
    Grid<Value> block({last.x - first.x + 1, last.y - first.y + 1, cells.extent().depth}, blank);
    for (const auto& [cell, value] : laid) block.at(cell - first) = value;
    grid = grid.from(first);
    return block;
}

}  // namespace tilewave
