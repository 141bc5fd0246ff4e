// The land brush's own coast on hexagons. A land cell's tile is picked by six bits, one for each
// side that has land beyond it, clockwise from North.
#pragma once

#include "core/render/art/hex_art.h"

namespace tilewave {

/// Its tiles are those of a land board; see coast_art.h.
class HexCoastArt final : public HexArt {
public:
    /// Without autotiling, land is plain hexagons. Without water, nothing is drawn off the land.
    HexCoastArt(const Topology& grid, bool autotiled, bool hasWater)
        : HexArt(grid.shape()), grid_(grid), autotiled_(autotiled), hasWater_(hasWater) {}

    Look lookAt(const TileMap& map, Point cell) const override;
    bool seesNeighbours() const override { return autotiled_; }
    void paint(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override;

private:
    Topology grid_;
    bool autotiled_;
    bool hasWater_;
};

}  // namespace tilewave
