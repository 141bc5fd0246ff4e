// Terrains with autotiled borders: each is a rounded layer on those below it, with foam at the
// shore.
#pragma once

#include <memory>

#include "core/engine/rules/ladder.h"
#include "core/engine/rules/model.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

class SmoothArt final : public TileArt {
public:
    /// `plain` is the art of at most maxTerrains terrains.
    SmoothArt(std::shared_ptr<const TileArt> plain, std::size_t waterRungs, Wrap wrap)
        : plain_(std::move(plain)), waterRungs_(waterRungs), wrap_(wrap) {}

    int tileSize() const override { return plain_->tileSize(); }
    Look lookAt(const TileMap& map, Point cell) const override;
    bool seesNeighbours() const override { return true; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QImage drawGround(TileId tile, Look look, int pixels) const override;
    void decorate(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override { return plain_->colour(tile); }

private:
    std::shared_ptr<const TileArt> plain_;
    std::size_t waterRungs_;
    Wrap wrap_;
};

}  // namespace tilewave
