// Draws one layer whose tiles each fill their cell, for the MapRenderer.
#pragma once

#include <QCache>

#include "core/render/art/tile_art.h"
#include "core/render/cell_geometry.h"

namespace tilewave {

class SpritePainter {
public:
    /// At a whole number of pixels a cell, tiles are drawn in full; otherwise as flat colours.
    SpritePainter(std::shared_ptr<const TileArt> art, const CellGeometry& geometry);

    /// Those pixels of the layer's picture, as ARGB32. None may be negative.
    QImage render(const TileMap& map, const QRect& pixels);

private:
    void fillTiles(const TileMap& map, const QRect& pixels, QImage& picture);
    void paintShaped(const TileMap& map, const QRect& pixels, QImage& picture);
    void paintQuad(QPainter& painter, const TileMap& map, Point cell);
    const QImage& spriteAt(const TileMap& map, Point cell);

    std::shared_ptr<const TileArt> art_;
    CellGeometry geometry_;
    bool hasPlainGround_;  // on irregular quads: tiles are a colour and an ornament
    QCache<quint64, QImage> sprites_;
};

}  // namespace tilewave
