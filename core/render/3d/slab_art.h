// Flat tiles as 3D shapes, for exporting a flat map as a mesh.
#pragma once

#include "core/render/3d/art_3d.h"

namespace tilewave {

/// Each tile is a slab one unit wide, with its picture on top. If the tiles are a ladder of
/// terrains, those above `waterRungs` rise in steps.
std::shared_ptr<const Art3d> slabsOf(const TileArt& art, const std::vector<Tile>& tiles,
                                     std::optional<std::size_t> waterRungs);

}  // namespace tilewave
