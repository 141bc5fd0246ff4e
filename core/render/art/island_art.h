// The island's terrains, or the user's own, drawn by code so that they are crisp at any size.
#pragma once

#include "core/render/art/tile_art.h"

namespace tilewave {

class IslandArt final : public TileArt {
public:
    struct Ground {
        QRgb colour;
        std::size_t ornament;  // the island terrain whose ornament is drawn, or plain()
    };

    static std::size_t plain(bool isWater) { return isWater ? 1 : 6; }

    /// The tiles are those of islandRungs(), in order.
    IslandArt();

    explicit IslandArt(std::vector<Ground> grounds) : grounds_(std::move(grounds)) {}

    std::size_t ornamentOf(TileId tile) const { return grounds_[index(tile)].ornament; }

    int tileSize() const override { return 32; }
    Look lookAt(const TileMap& map, Point cell) const override;
    QImage draw(TileId tile, Look look, int pixels) const override;
    QImage drawGround(TileId tile, Look look, int pixels) const override;
    void decorate(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override { return grounds_[index(tile)].colour; }

private:
    std::vector<Ground> grounds_;
};

}  // namespace tilewave
