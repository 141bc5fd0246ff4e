// How a model's tiles look. Art never changes once made, and may be used from any thread.
#pragma once

#include <functional>

#include <QImage>

#include "core/engine/map/tile_map.h"

namespace tilewave {

/// All that a cell's picture depends on besides its tile, in at most 48 bits. 0 suits any tile.
using Look = std::uint64_t;

struct Palette;

class TileArt {
public:
    virtual ~TileArt() = default;

    /// A tile's own width and height, in pixels.
    virtual int tileSize() const = 0;

    /// The stacks of Tiled's tiles that these tiles are, if they are. Those may be of any shape
    /// and reach past their cells, and tileSize() is then a cell's width.
    virtual const Palette* palette() const { return nullptr; }
    /// A cell's height over its width.
    virtual double aspect() const { return 1; }

    virtual Look lookAt(const TileMap& /*map*/, Point /*cell*/) const { return 0; }

    /// Whether a cell's look depends on the eight round it.
    virtual bool seesNeighbours() const { return false; }

    /// The tile as an ARGB32 picture, `pixels` a side.
    virtual QImage draw(TileId tile, Look look, int pixels) const = 0;

    /// The tile as lists show it, where a shape is seen from an angle.
    virtual QImage portrait(TileId tile, int pixels) const { return draw(tile, 0, pixels); }

    /// Draws what stands on the tile's ground, if the two are apart. The cell runs from 0 to 1.
    virtual void decorate(QPainter& /*painter*/, TileId /*tile*/, Look /*look*/) const {}

    /// Its own picture for a cell with no option left, or for one that is open; null if it has
    /// none.
    virtual QImage markFor(bool /*isError*/) const { return {}; }

    /// The one colour that stands for the tile.
    virtual QRgb colour(TileId tile) const = 0;
};

}  // namespace tilewave
