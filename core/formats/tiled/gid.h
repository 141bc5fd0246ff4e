// A cell of a Tiled map: a tile's number among all the map's tilesets, with flags that flip it.
// 0 is an empty cell.
#pragma once

#include "core/engine/grid/chunked_grid.h"

namespace tilewave {

using Gid = std::uint32_t;
using GidCells = ChunkedGrid<Gid>;

/// The bits of a gid that hold the tile's number. Bit 28 turns hexagons, and means nothing on an
/// orthogonal map.
inline constexpr Gid numberBits = 0x0FFFFFFF;

/// The variant, as orientation.h numbers them, that the gid's flags stand for.
constexpr int variantOf(Gid gid) {
    return std::array{0, 7, 6, 1, 4, 3, 2, 5}[gid >> 29U];
}

/// The gid with the flags of that variant in place of its own.
constexpr Gid laidAs(Gid gid, int variant) {
    return (gid & numberBits) | std::array<Gid, 8>{0, 3, 6, 5, 4, 7, 2, 1}[variant] << 29U;
}

}  // namespace tilewave
