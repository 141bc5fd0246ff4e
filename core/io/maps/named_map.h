// A map that stands apart from any rules: its cells point into its own list of named tiles.
#pragma once

#include <QString>

#include "core/map/tile_map.h"
#include "core/rules/model.h"

namespace tilewave {

struct NamedMap {
    std::vector<Tile> tiles;
    TileMap cells;
    std::uint64_t seed = 0;
    Wrap wrap{};

    bool operator==(const NamedMap&) const = default;
};

/// The map's cells as positions in `tiles`. Throws InputError, naming `path`, if it uses others.
TileMap cellsInTermsOf(const NamedMap& map, const std::vector<Tile>& tiles, const QString& path);

}  // namespace tilewave
