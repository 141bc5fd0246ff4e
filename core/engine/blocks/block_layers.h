// Where the blocks lie when a map is modified in blocks.
//
// The first layer is squares with a line of cells between them. The second and third are strips
// over those lines, one way and then the other, and the fourth is squares over their crossings. No
// two blocks of a layer touch, so they can be solved in any order.
#pragma once

#include <array>
#include <vector>

#include "core/engine/grid/box.h"

namespace tilewave {

struct Block {
    Box cells;              // on every floor
    std::uint64_t key = 0;  // a hash of its layer and its place
};

using BlockLayers = std::array<std::vector<Block>, 4>;

/// The distance between the lines. It is shorter in 3D, where a block has several floors.
inline int blockPeriodFor(Extent size) {
    return size.depth > 1 ? 16 : 32;
}

/// An axis that wraps must be at least this long.
inline constexpr int shortestWrappedInBlocks = 8;

BlockLayers blocksOver(const Lattice& lattice);

/// The blocks of an endless world on which a window of it depends.
struct WorldBlocks {
    /// Solving a block reads the cells within `rim` of it.
    WorldBlocks(const Box& window, int rim);

    Box canvas;          // all the cells that are read; its corner's coordinates are even
    BlockLayers layers;  // counted from that corner
};

}  // namespace tilewave
