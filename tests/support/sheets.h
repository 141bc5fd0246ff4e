// Tile sheets that tests draw for themselves.
#pragma once

#include <QImage>

namespace tilewave::test {

inline constexpr int pathTileSize = 16;

/// Paths to the sides that the mask has: north 1, east 2, south 4, west 8. Each channel of each
/// pixel is off by up to `noise`, so no two borders are the same.
QImage pathTile(int mask, int noise = 0);

/// The tiles in rows, with a magenta margin and spacing. A null tile leaves its cell transparent.
QImage sheetOf(const QList<QImage>& tiles, int columns, int margin = 0, int spacing = 0);

/// All sixteen, as the layout edge-4x4 has them.
QList<QImage> pathTiles(int noise = 0);

/// The mask of the tile that pathTiles() put at "column,row", in a sheet of four columns.
int pathMaskOf(const std::string& name);

}  // namespace tilewave::test
