// The numbers that autotiling gives a cell. Each is a function of the land alone, so the order in
// which the land was painted cannot matter.
#pragma once

#include "core/engine/grid/lattice.h"

namespace tilewave {

/// Which of a cell's neighbours are land: bit i stands for compass[i].
using Ring = unsigned;

/// North, north-east and so on, clockwise.
inline constexpr std::array<Point, 8> compass = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

inline constexpr Ring sideBits = 0x55;
inline constexpr Ring cornerBits = 0xAA;

/// Whether the neighbour that way, which is one of the compass, is land.
constexpr bool holds(Ring ring, Point towards) {
    constexpr std::array<unsigned, 9> bits = {128, 1, 2, 64, 0, 4, 32, 16, 8};
    return (ring & bits[(towards.y + 1) * 3 + towards.x + 1]) != 0;
}

/// The ring of a cell. `isLand` must be false outside the board.
template <typename IsLand>
Ring ringAt(Point cell, const IsLand& isLand) {
    Ring ring = 0;
    for (unsigned i = 0; i < compass.size(); ++i) ring |= unsigned(isLand(cell + compass[i])) << i;
    return ring;
}

/// The corners of the tile whose top left corner is the grid point `point`.
template <typename IsLand>
Ring cornersAt(Point point, const IsLand& isLand) {
    return unsigned(isLand(point + Point{1, 0})) << 1U |
           unsigned(isLand(point + Point{1, 1})) << 3U |
           unsigned(isLand(point + Point{0, 1})) << 5U | unsigned(isLand(point)) << 7U;
}

/// The sides, as up 1, right 2, down 4, left 8.
constexpr unsigned bits4(Ring ring) {
    return (ring & 1U) | (ring >> 1U & 2U) | (ring >> 2U & 4U) | (ring >> 3U & 8U);
}

/// The ring with only the sides that bits4() would give this number for.
constexpr Ring ringOfSides(unsigned bits) {
    return (bits & 1U) | (bits & 2U) << 1U | (bits & 4U) << 2U | (bits & 8U) << 3U;
}

/// The ring less each corner that lacks one of its two sides, which leaves 47 of the 256.
constexpr Ring bits8(Ring ring) {
    return ring & (sideBits | (ring << 1U & (ring >> 1U | ring << 7U)));
}

enum class MaskKind : std::uint8_t {
    Sides,    // 16 tiles, by bits4()
    Blob,     // 47 tiles, by bits8()
    Corners,  // 16 tiles between grid points: north-east 1, south-east 2, south-west 4, north-west
              // 8
};

/// The number that a ring has in a set of that kind.
constexpr unsigned maskOf(MaskKind kind, Ring ring) {
    if (kind == MaskKind::Blob) return bits8(ring);
    return bits4(kind == MaskKind::Sides ? ring : ring >> 1U);
}

/// A ring that has that number. In a set of sides, a corner between two of them counts as land.
constexpr Ring ringOf(MaskKind kind, unsigned mask) {
    if (kind == MaskKind::Blob) return mask;
    return kind == MaskKind::Sides ? bits8(ringOfSides(mask) | cornerBits)
                                   : ringOfSides(mask) << 1U;
}

}  // namespace tilewave
