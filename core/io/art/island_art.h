// The island's six terrains, drawn by code so that they are crisp at any size.
#pragma once

#include "core/io/art/tile_art.h"

namespace tilewave {

/// The tiles are those of islandRungs(), in order.
class IslandArt final : public TileArt {
public:
    int tileSize() const override { return 32; }
    int lookCount() const override { return 16; }
    QImage draw(TileId tile, int look, int pixels) const override;
    QRgb colour(TileId tile) const override;
};

}  // namespace tilewave
