// A block of coloured cubes, on the axes of a map: x east, y south and z up.
#pragma once

#include <functional>

#include "core/engine/grid/grid.h"
#include "core/formats/models/mesh.h"

namespace tilewave {

/// Opaque colours, and 0 where there is no cube.
using Voxels = Grid<QRgb>;

/// The faces that can be seen, joined into rectangles, with the middle of the block's floor on the
/// origin. `spend` is called for each rectangle, and may throw.
Mesh meshOf(const Voxels& voxels, const std::function<void()>& spend = [] {});

}  // namespace tilewave
