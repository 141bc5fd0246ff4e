// Rules from examples that are made of tiles, whether those are a sheet's or Tiled's.
#pragma once

#include "core/engine/examples/example_data.h"
#include "core/sources/source.h"

namespace tilewave {

/// Does not turn or mirror the examples: the caller adds those copies, because only it knows what
/// each tile turns into. Throws InputError and Cancelled.
Model learnTileExamples(ExampleData examples, std::vector<Tile> tiles, int patternSize,
                        const SourceRequest& request, Job& job);

/// For examples on staggered grids or of hexagons, which teach only which tiles touch. If the
/// request asks for more, that gets a warning. Throws Cancelled.
Model learnPairsOnGrids(const std::vector<TileMap>& examples, const std::vector<Topology>& grids,
                        std::vector<Tile> tiles, const SourceRequest& request,
                        QStringList& warnings, const Job& job);

}  // namespace tilewave
