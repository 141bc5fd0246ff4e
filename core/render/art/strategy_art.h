// The hexagons of the strategy map, drawn from their labels so that buildings and trees stay
// upright however a tile is turned.
#pragma once

#include "core/engine/rules/built_in.h"
#include "core/render/art/hex_art.h"

namespace tilewave {

class StrategyArt final : public HexArt {
public:
    /// `variants` are the tiles that compileEdgeLabels() made of strategyTiles().
    StrategyArt(CellShape shape, const std::vector<Tile>& variants);

    const RungTile& tileOf(TileId tile) const { return tiles_[index(tile)]; }

    Look lookAt(const TileMap& map, Point cell) const override;
    void paint(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override;

private:
    QList<QPointF> mouthsOf(const RungTile& tile, char letter) const;
    void paintWays(QPainter& painter, const RungTile& tile) const;

    std::vector<RungTile> tiles_;  // with their labels turned
};

}  // namespace tilewave
