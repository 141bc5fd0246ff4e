// Rules from examples that are made of tiles, whether those are a sheet's or Tiled's.
#pragma once

#include "core/engine/map/tile_map.h"
#include "core/sources/source.h"

namespace tilewave {

/// The examples must have been turned already, since tiles turn with them. Throws InputError and
/// Cancelled.
Model learnTileExamples(const std::vector<TileMap>& examples, std::vector<Tile> tiles,
                        int patternSize, const SourceRequest& request, Job& job);

}  // namespace tilewave
