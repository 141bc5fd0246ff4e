// A cell of a Tiled map: a tile's number among all the map's tilesets, with flags that flip it.
// 0 is an empty cell.
#pragma once

#include "core/engine/grid/chunked_grid.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {

using Gid = std::uint32_t;
using GidCells = ChunkedGrid<Gid>;

/// The bits of a gid that hold the tile's number. Bit 28 turns hexagons, and means nothing on any
/// other map.
inline constexpr Gid numberBits = 0x0FFFFFFF;

/// The variant, as orientation.h numbers them, that the gid's flags stand for.
constexpr int variantOf(Gid gid, CellShape shape = CellShape::Square) {
    if (shape == CellShape::Square) return std::array{0, 7, 6, 1, 4, 3, 2, 5}[gid >> 29U];
    // A hexagon is flipped, and then turned clockwise by one sixth, by two, or by both.
    const int flip =
        std::array{0, reflectionAlong(1, shape), reflectionAlong(0, shape), 3}[gid >> 30U];
    const int sixths = int((gid >> 29U & 1U) + 2 * (gid >> 28U & 1U));
    return compose(flip, inverseOf(sixths, shape), shape);
}

/// The gid with the flags of that variant in place of its own.
constexpr Gid laidAs(Gid gid, int variant, CellShape shape = CellShape::Square) {
    if (shape == CellShape::Square)
        return (gid & numberBits) |
               std::array<Gid, 8>{0, 3, 6, 5, 4, 7, 2, 1}[variant % orientationCount] << 29U;
    return (gid & numberBits) |
           std::array<Gid, 12>{0x0, 0xD, 0xE, 0xC, 0x1, 0x2, 0x8, 0xA, 0x9, 0x4, 0x6, 0x5}[variant]
               << 28U;
}

/// The gid once its tile is turned or mirrored as the variant.
constexpr Gid oriented(Gid gid, int variant, CellShape shape) {
    return laidAs(gid, compose(variantOf(gid, shape), variant, shape), shape);
}

}  // namespace tilewave
