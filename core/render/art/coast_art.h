// The land brush's own coast: foam, sand and grass on bright water.
#pragma once

#include "core/engine/autotile/mask.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

inline constexpr QRgb brightWater = 0xff4fb6e6;

/// On a land board this tile is water, and every other is land.
inline constexpr TileId waterTile = tileAt(0);
inline constexpr TileId landTile = tileAt(1);

inline bool isLandAt(const TileMap& board, Point cell) {
    return board.extent().contains(cell) && board.at(cell) != waterTile;
}

class CoastArt final : public TileArt {
public:
    /// Without autotiling, land is plain squares. Without water, only the foam is drawn off the
    /// land.
    explicit CoastArt(bool autotiled = true, bool hasWater = true)
        : autotiled_(autotiled), water_(hasWater ? brightWater : 0) {}

    int tileSize() const override { return 32; }
    Look lookAt(const TileMap& map, Point cell) const override;
    bool seesNeighbours() const override { return autotiled_; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override;

private:
    bool autotiled_;
    QRgb water_;
};

/// A land cell with the three bands moved inward, so that it holds its own foam. Water is
/// transparent.
QImage selfContainedCoast(Ring ring, int pixels);

}  // namespace tilewave
