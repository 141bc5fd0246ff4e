// What painting a terrain of a Wang set asks of the cells. The solver then finds the transitions.
#pragma once

#include "core/engine/autotile/mask.h"
#include "core/engine/map/settings.h"

namespace tilewave {

/// In a set of corners the marks are grid points, each the north-west corner of its cell, so their
/// region is one larger each way than the map. In a set of sides, the sides between two marked
/// cells are painted. Otherwise all of each marked cell is.
TerrainStroke terrainStrokeOf(const Region& marks, MaskKind kind, std::uint8_t colour,
                              const Lattice& map);

Region cellsOf(const TerrainStroke& stroke);

}  // namespace tilewave
