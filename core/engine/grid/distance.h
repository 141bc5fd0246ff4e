// How far each cell is from the nearest of some cells, in steps across sides.
#pragma once

#include <functional>

#include "core/engine/grid/grid.h"

namespace tilewave {

/// Where there is no source at all, every distance is INT_MAX.
Grid<int> distancesFrom(const Lattice& lattice, const std::function<bool(Point)>& isSource);

}  // namespace tilewave
