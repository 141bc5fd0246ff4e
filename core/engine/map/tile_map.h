// A map as it is drawn and exported: a tile in each cell, or None where there is none yet.
#pragma once

#include "core/engine/grid/chunked_grid.h"
#include "core/engine/rules/ids.h"

namespace tilewave {

using TileMap = Grid<TileId>;

/// A map's tiles in chunks that copies share, for a map that is edited.
using TileCells = ChunkedGrid<TileId, TileId::None>;

}  // namespace tilewave
