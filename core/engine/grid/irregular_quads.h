// An endless, seeded pattern of quads, of which three to six meet at a corner. It starts as large
// squares. Here and there the side between two of them is replaced by a diagonal of the pair, and
// then each is cut in four. That adds no quad and no corner, so both keep the columns and rows that
// they would have among squares. quad_mesh.h relaxes the pattern into shape.
#pragma once

#include "core/engine/grid/direction.h"

namespace tilewave {

/// The grid points at the cell's corners, clockwise from where its North side starts.
std::array<Point, 4> cornersOfQuad(std::uint64_t seed, Point cell);

/// `side` is one of a square's.
Link linkOfQuad(std::uint64_t seed, Point cell, Direction side);

}  // namespace tilewave
