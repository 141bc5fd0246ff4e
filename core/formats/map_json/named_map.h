// A map that stands apart from any rules: its cells point into its own list of named tiles.
#pragma once

#include <QString>

#include "core/engine/map/tile_map.h"
#include "core/engine/rules/model.h"

namespace tilewave {

struct NamedMap {
    std::vector<Tile> tiles;
    TileMap cells;
    std::uint64_t seed = 0;
    Wrap wrap{};
    Topology grid{};

    /// For an autotiled map, the numbers of its cells; -1 off the land.
    Grid<std::int16_t> bits4{};
    Grid<std::int16_t> bits8{};
    Grid<std::int16_t> bits6{};  // in place of those two, among hexagons

    /// For a map that is not finished, those of its empty cells that had no option left.
    std::optional<std::vector<Point>> errors{};

    bool operator==(const NamedMap&) const = default;
};

/// The position in `among` of each of the tiles, or None.
std::vector<TileId> matchByName(const std::vector<Tile>& tiles, const std::vector<Tile>& among);

/// The map's cells as positions in `tiles`. Throws InputError, naming `path`, if it uses others.
TileMap cellsInTermsOf(const NamedMap& map, const std::vector<Tile>& tiles, const QString& path);

}  // namespace tilewave
