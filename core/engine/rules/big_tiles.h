// A big tile covers several cells, in 2D or 3D. Its parts are tiles of the rules, which then fit
// only one another on their inner sides, and cannot stand where the map's edge would cut it.
#pragma once

#include "core/engine/grid/grid.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// A tile for each of its cells, or None where it has a gap.
using BigTile = Grid<TileId>;

/// Whether it has at least two parts, and no tile twice, not even in another variant. The rules
/// must not be patterns.
bool canJoin(const Model& model, const BigTile& big);

/// Makes the parts one tile, in each variant that all of them have. Their other variants are left
/// out.
void join(Model& model, const BigTile& big);

}  // namespace tilewave
