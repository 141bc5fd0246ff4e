// A layer's cells, in each of the three ways that Godot writes them.
#pragma once

#include <compare>

#include "core/engine/grid/lattice.h"
#include "core/formats/godot/resource_file.h"

namespace tilewave {

struct GodotTile {
    // Bits of `alternative`. Transposing comes first.
    static constexpr int flipsAcross = 1 << 12;
    static constexpr int flipsDown = 1 << 13;
    static constexpr int transposes = 1 << 14;
    static constexpr int flags = flipsAcross | flipsDown | transposes;

    int source = 0;
    int column = 0;
    int row = 0;
    int alternative = 0;

    auto operator<=>(const GodotTile&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct GodotCell {
    Point at;  // in Godot's coordinates
    GodotTile tile;
};

/// Godot's coordinates have 16 bits.
inline constexpr int farthestGodotCell = 32767;

enum class CellSpelling : std::uint8_t {
    Integers,  // a TileMap's
    Bytes,     // a TileMapLayer's, as decimals
    Base64,
};

CellSpelling spellingOf(const GodotValue& data);

/// Throws InputError.
std::vector<GodotCell> readGodotCells(const GodotValue& data);

QString godotCellsText(const std::vector<GodotCell>& cells, CellSpelling spelling);

}  // namespace tilewave
