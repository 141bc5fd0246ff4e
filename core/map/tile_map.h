// A map as it is drawn and exported: a tile in each cell, or None where there is none yet.
#pragma once

#include "core/grid/grid.h"
#include "core/rules/ids.h"

namespace tilewave {

using TileMap = Grid<TileId>;

}  // namespace tilewave
