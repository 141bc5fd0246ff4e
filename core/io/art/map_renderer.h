// Draws any part of a map at one scale. The screen and exported pictures both come from here.
// A cell covers whole pixels, from edgeOf(i) up to edgeOf(i + 1), so parts drawn apart meet with
// no seam. Cells with no tile are transparent.
#pragma once

#include <cmath>
#include <memory>

#include <QCache>

#include "core/io/art/tile_art.h"
#include "core/map/tile_map.h"

namespace tilewave {

class MapRenderer {
public:
    /// At a whole number of pixels a cell, tiles are drawn in full; otherwise as flat colours.
    MapRenderer(std::shared_ptr<const TileArt> art, double cellPixels);

    const TileArt& art() const { return *art_; }
    double cellPixels() const { return cellPixels_; }
    int edgeOf(int cell) const { return static_cast<int>(std::ceil(cell * cellPixels_)); }

    /// The pixels of a block of cells. Empty if they fall between pixels.
    QRect pixelsOf(const QRect& cells) const;

    /// The cells that those pixels show, were the map large enough.
    QRect cellsUnder(const QRect& pixels) const;

    /// Those pixels of the map's picture, as ARGB32.
    QImage render(const TileMap& map, const QRect& pixels);

private:
    int cellAt(int pixel) const;
    void fillFlat(const TileMap& map, const QRect& pixels, QImage& picture) const;
    void fillTiles(const TileMap& map, const QRect& pixels, QImage& picture);
    const QImage& spriteAt(const TileMap& map, Point cell);

    std::shared_ptr<const TileArt> art_;
    double cellPixels_;
    QCache<quint64, QImage> sprites_;
};

}  // namespace tilewave
