// The art of tiles that are stacks of Tiled tiles, drawn as Tiled draws them.
#pragma once

#include <memory>

#include "core/render/art/tile_art.h"

namespace tilewave {

class TiledArt final : public TileArt {
public:
    explicit TiledArt(std::shared_ptr<const Palette> palette);

    int tileSize() const override;
    const Palette* palette() const override { return palette_.get(); }
    double aspect() const override;

    /// A tile that overhangs its cell is scaled down to fit the picture.
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override { return colours_[index(tile)]; }

private:
    std::shared_ptr<const Palette> palette_;
    std::vector<QRgb> colours_;
};

}  // namespace tilewave
