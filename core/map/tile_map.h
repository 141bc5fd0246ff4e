// A map as it is drawn and exported: a tile in each cell, or None where there is none yet.
#pragma once

#include "core/grid/layer.h"
#include "core/rules/ids.h"

namespace tilewave {

using TileMap = Grid<TileId>;

/// The same, for a map that is edited.
using TileLayer = Layer<TileId, TileId::None>;

}  // namespace tilewave
