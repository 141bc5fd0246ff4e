// How a model's tiles look. Art never changes once made, and may be used from any thread.
#pragma once

#include <QImage>

#include "core/rules/ids.h"

namespace tilewave {

class TileArt {
public:
    virtual ~TileArt() = default;

    /// A tile's own width and height, in pixels.
    virtual int tileSize() const = 0;

    /// How many looks each tile has. A hash of the cell picks among them.
    virtual int lookCount() const { return 1; }

    /// The tile as an ARGB32 picture, `pixels` a side.
    virtual QImage draw(TileId tile, int look, int pixels) const = 0;

    /// The one colour that stands for the tile.
    virtual QRgb colour(TileId tile) const = 0;
};

}  // namespace tilewave
