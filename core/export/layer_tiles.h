// A tile layer of any kind as exports take it: named tiles in cells, and how they look.
#pragma once

#include "core/export/map_format.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

struct LayerTiles {
    NamedMap map;
    std::shared_ptr<const TileArt> art{};  // null for a layer of gids
    /// Tiles of land that lie between its cells are half a cell off the grid, unless no other
    /// layer shares it.
    LayerStyle style{};
    std::optional<SheetCut> sheet{};  // the user's, which may hold the pictures
    std::shared_ptr<const Autotiles> autotiles{};
};

/// The project's tile layers, from the bottom up.
std::vector<Layer> tileLayersOf(const Project& project);
/// Throws InputError, naming `path`, and Cancelled.
LayerTiles tilesOf(const Layer& layer, const Export& content, const QString& path, Job& job);
/// The cells that exports hold: all, or of an infinite Tiled map the chunks that have a tile.
QRect exportedCellsOf(const Project& project);

}  // namespace tilewave
