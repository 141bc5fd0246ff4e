#include "core/render/art/hex_coast_art.h"

#include "core/render/art/cell_drawing.h"
#include "core/render/art/coast_art.h"

namespace tilewave {

Look HexCoastArt::lookAt(const TileMap& map, Point cell) const {
    return sidesWhere({map.extent(), {}, grid_}, cell,
                      [&](Point next) { return isLandAt(map, next); });
}

QRgb HexCoastArt::colour(TileId tile) const {
    return tile != waterTile ? 0xff7fc45c : hasWater_ ? brightWater : 0;
}

void HexCoastArt::paint(QPainter& painter, TileId tile, Look look) const {
    if (tile != waterTile || hasWater_) paintGround(painter, colour(tile), false);
    if (!autotiled_) return;
    if (tile == waterTile)
        return strokeSides(painter, *this, unsigned(look), QColor(255, 255, 255, 140), 0.3);
    strokeSides(painter, *this, ~unsigned(look), QColor(0x69ad4a), 0.68);
    strokeSides(painter, *this, ~unsigned(look), QColor(0xecd59a), 0.54);
}

}  // namespace tilewave
