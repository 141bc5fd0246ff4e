// One of the eight ways to read a block: from any corner, by rows or by columns.
#pragma once

#include <cstdint>
#include <utility>

#include "core/engine/grid/extent.h"

namespace tilewave {

struct BlockTurn {
    bool flipsX = false;
    bool flipsY = false;
    bool swaps = false;

    static BlockTurn drawn(std::uint64_t random) {
        return {(random & 1U) != 0, (random & 2U) != 0, (random & 4U) != 0};
    }

    /// The size, or the step, as the reader sees it.
    Extent seen(Extent size) const { return swaps ? Extent{size.height, size.width} : size; }
    Point seen(Point step) const {
        step = {flipsX ? -step.x : step.x, flipsY ? -step.y : step.y};
        return swaps ? Point{step.y, step.x} : step;
    }
    /// The point of a box of that size that the reader sees at `point`.
    Point placeOf(Point point, Extent size) const {
        if (swaps) std::swap(point.x, point.y);
        return {flipsX ? size.width - 1 - point.x : point.x,
                flipsY ? size.height - 1 - point.y : point.y};
    }
};

}  // namespace tilewave
