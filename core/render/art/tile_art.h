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

    /// The stacks of Tiled tiles that this art draws, or null for other art. Such tiles may be of
    /// any shape and overhang their cells, and tileSize() is then a cell's width.
    virtual const Palette* palette() const { return nullptr; }
    /// A cell's height over its width.
    virtual double aspect() const { return 1; }

    virtual Look lookAt(const TileMap& /*map*/, Point /*cell*/) const { return 0; }

    /// Whether a cell's look depends on the eight round it.
    virtual bool seesNeighbours() const { return false; }

    /// The tile as an ARGB32 picture, `pixels` a side.
    virtual QImage draw(TileId tile, Look look, int pixels) const = 0;

    /// The tile as an ARGB32 picture of a cell's box, if the art is drawn for hexagons or for
    /// diamonds.
    /// Other art gives a null picture. See shaped_cells.h.
    virtual QImage drawShaped(TileId /*tile*/, Look /*look*/, QSize /*box*/) const { return {}; }

    /// The tile without its ornament, if the art separates them, and otherwise a null picture.
    virtual QImage drawGround(TileId /*tile*/, Look /*look*/, int /*pixels*/) const { return {}; }

    /// The tile's picture for lists. A 3D shape is seen from an angle.
    virtual QImage portrait(TileId tile, int pixels) const { return draw(tile, 0, pixels); }

    /// Draws the tile's ornament without its ground, if the art separates them. The cell runs from
    /// 0 to 1.
    virtual void decorate(QPainter& /*painter*/, TileId /*tile*/, Look /*look*/) const {}

    /// The art's own Error picture, or its picture for an undecided cell; null if it has none.
    virtual QImage markFor(bool /*isError*/) const { return {}; }

    /// The one colour that stands for the tile.
    virtual QRgb colour(TileId tile) const = 0;
};

}  // namespace tilewave
