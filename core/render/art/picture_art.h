// Tiles that are pictures. They are enlarged without smoothing, so pixel art stays sharp.
#pragma once

#include <vector>

#include "core/files/pixels.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

class PictureArt final : public TileArt {
public:
    /// One ARGB32 picture a tile, all of one size. Those that are not square are hexagons or
    /// diamonds in their boxes.
    explicit PictureArt(std::vector<QImage> pictures, QImage error = {}, QImage unknown = {});

    int tileSize() const override { return pictures_.front().width(); }
    QImage draw(TileId tile, Look look, int pixels) const override;
    double aspect() const override { return double(pictures_.front().height()) / tileSize(); }
    QImage drawShaped(TileId tile, Look look, QSize box) const override;
    QImage markFor(bool isError) const override { return isError ? error_ : unknown_; }
    QRgb colour(TileId tile) const override { return colours_[index(tile)]; }

private:
    std::vector<QImage> pictures_;
    std::vector<QRgb> colours_;
    QImage error_;
    QImage unknown_;
};

}  // namespace tilewave
