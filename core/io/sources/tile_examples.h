// Rules from examples that are made of tiles, whether those are a sheet's or Tiled's.
#pragma once

#include "core/io/sources/source.h"
#include "core/map/tile_map.h"

namespace tilewave {

/// The examples must have been turned already, since tiles turn with them. Throws InputError and
/// Cancelled.
Model learnTileExamples(const std::vector<TileMap>& examples, std::vector<Tile> tiles,
                        int patternSize, const SourceRequest& request, Job& job);

}  // namespace tilewave
