// Draws any part of a map at one scale. The screen and exported pictures both come from here.
// Cells with no tile are transparent.
#pragma once

#include <memory>

#include <QCache>

#include "core/render/art/tile_art.h"
#include "core/render/cell_geometry.h"

namespace tilewave {

class MapRenderer : public CellGeometry {
public:
    /// At a whole number of pixels a cell, tiles are drawn in full; otherwise as flat colours.
    MapRenderer(std::shared_ptr<const TileArt> art, double cellPixels);

    /// Those pixels of the map's picture, as ARGB32.
    QImage render(const TileMap& map, const QRect& pixels);

private:
    void fillTiles(const TileMap& map, const QRect& pixels, QImage& picture);
    const QImage& spriteAt(const TileMap& map, Point cell);

    std::shared_ptr<const TileArt> art_;
    TileArt::Painter painter_;
    QCache<quint64, QImage> sprites_;
};

}  // namespace tilewave
