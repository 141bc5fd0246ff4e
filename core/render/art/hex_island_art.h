// The island's terrains, or the user's own, on hexagons.
#pragma once

#include "core/render/art/hex_art.h"
#include "core/render/art/island_art.h"

namespace tilewave {

class HexIslandArt final : public HexArt {
public:
    HexIslandArt(CellShape shape, IslandArt island) : HexArt(shape), island_(std::move(island)) {}

    Look lookAt(const TileMap& map, Point cell) const override { return island_.lookAt(map, cell); }
    void paint(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override { return island_.colour(tile); }

private:
    IslandArt island_;
};

/// Draws the island's ornament for that tile several times over, to fill a hexagon as HexArt draws
/// it.
void paintHexOrnaments(QPainter& painter, const IslandArt& island, TileId tile, Look look);

}  // namespace tilewave
