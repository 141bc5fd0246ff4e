// Pictures of tiles for cells that are not squares. Art that was drawn for squares is laid on the
// cell, with any ornaments left standing upright.
#pragma once

#include "core/formats/tiled/scene.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

/// The cells that the art has on that grid.
Scene sceneOf(const TileArt& art, const Topology& grid);

/// The tile as an ARGB32 picture of its cell's box. Irregular quads get the square one.
QImage pictureInBox(const TileArt& art, TileId tile, Look look, QSize box, const Topology& grid);

/// The tile's ornament by itself, as a square picture.
QImage ornamentOf(const TileArt& art, TileId tile, Look look, int pixels);

/// Stretches a square picture over a quad, whose corners are clockwise from the picture's top left.
void paintOnQuad(QPainter& painter, const QPolygonF& quad, const QImage& picture);

}  // namespace tilewave
