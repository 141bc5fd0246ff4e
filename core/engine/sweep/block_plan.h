// How a sweep cuts a lattice into blocks. It depends on the lattice's size alone.
//
// A block is solved after the one on its left and the one above and to its right. It looks a little
// way into the cells that are still open beyond it, and to get out of a dead end it may change
// finished cells near it. Blocks that may run at once are too far apart for either to reach the
// other's cells.
#pragma once

#include <algorithm>

#include "core/engine/grid/box.h"

namespace tilewave {

class BlockPlan {
public:
    static BlockPlan finest(Extent lattice) {
        return {lattice,
                {std::max(1, lattice.width / std::clamp(lattice.width / 6, 3 * behind, 256)),
                 std::max(1, lattice.height / std::clamp(lattice.height / 12, 2 * behind, 64))}};
    }

    /// A plan of one block, in which any cell can be changed at any time.
    static BlockPlan whole(Extent lattice) { return {lattice, {}}; }

    /// How many blocks there are across and down.
    Extent blocks() const { return blocks_; }

    Box cellsOf(Point block) const {
        const auto corner = [&](Point of) {
            return Point{of.x * lattice_.width / blocks_.width,
                         of.y * lattice_.height / blocks_.height};
        };
        const Point size = corner(block + Point{1, 1}) - corner(block);
        return {corner(block), {size.x, size.y}};
    }

    /// All the cells that solving the block reads. Those on its rim are never changed, unless the
    /// rim is the lattice's.
    Box windowOf(Point block) const {
        Box window = cellsOf(block);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const int end =
                std::min(lattice_[axis], window.origin[axis] + window.extent[axis] + ahead);
            window.origin[axis] = std::max(0, window.origin[axis] - behind);
            window.extent[axis] = end - window.origin[axis];
        }
        return window;
    }

private:
    static constexpr int ahead = 8;
    static constexpr int behind = 16;

    BlockPlan(Extent lattice, Extent blocks) : lattice_(lattice), blocks_(blocks) {}

    Extent lattice_;
    Extent blocks_;
};

}  // namespace tilewave
