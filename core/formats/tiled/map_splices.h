// The changes to a Tiled map's text that give it other cells. Nothing else in it is touched.
#pragma once

#include "core/formats/tiled/tiled_map.h"

namespace tilewave {

/// The bytes of the map with these cells, for a file in that folder. `tilesets` are the map's own,
/// then any others; those of them that the cells use are added. Throws InputError and Cancelled.
QByteArray bytesOfMap(const TiledMap& map, const std::vector<GidCells>& cells,
                      const TilesetList& tilesets, const QDir& folder, Job& job);

}  // namespace tilewave
