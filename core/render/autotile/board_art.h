// Autotiles as the art of a land board, whose cells say only land or water.
#pragma once

#include "core/render/autotile/autotiles.h"

namespace tilewave {

/// Under a corner layout the board's cells are grid points, and tiles lie across their corners.
/// Whatever a sheet leaves transparent shows bright water.
std::shared_ptr<const TileArt> boardArtOf(std::shared_ptr<const Autotiles> tiles);

TileMap boardOf(const Region& land);

}  // namespace tilewave
