// The digits 1 to 3 as tiles. They are drawn with lines, so they need no font.
#pragma once

#include "core/render/art/tile_art.h"

namespace tilewave {

class DigitArt final : public TileArt {
public:
    int tileSize() const override { return 32; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override;
};

}  // namespace tilewave
