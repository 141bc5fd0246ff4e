// Where a 3D map lets a module stand, as far as can be told without solving.
#pragma once

#include "core/document/generator.h"

namespace tilewave {

/// `floor`, unless the module can stand only on the lowest, or only above it.
int floorSuiting(const Generator& generator, TileId module, int floor);

/// The lowest of the modules that the map's edges and its border let stand in the cell.
TileId leastTileAt(const Generator& generator, Point cell);

}  // namespace tilewave
