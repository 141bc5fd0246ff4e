// The island's six terrains, drawn by code so that they are crisp at any size.
#pragma once

#include "core/io/art/tile_art.h"

namespace tilewave {

/// The tiles are those of islandRungs(), in order.
class IslandArt final : public TileArt {
public:
    int tileSize() const override { return 32; }
    Look lookAt(const TileMap& map, Point cell) const override;
    QImage draw(TileId tile, Look look, int pixels) const override;
    void decorate(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override;
};

}  // namespace tilewave
