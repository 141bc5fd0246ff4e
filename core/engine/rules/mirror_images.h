// Which tile is the mirror image of which, from the tiles' variants and the rules alone.
#pragma once

#include "core/engine/rules/model.h"

namespace tilewave {

/// By tile: its image when the map is reversed along the axis, or None if the rules have none.
std::vector<TileId> mirrorImagesOf(const Model& model, std::size_t axis);

}  // namespace tilewave
