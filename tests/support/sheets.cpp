#include "tests/support/sheets.h"

#include "core/engine/autotile/layout.h"
#include "core/engine/random/random.h"
#include "core/files/pixels.h"

namespace tilewave::test {

QImage pathTile(int mask, int noise) {
    Random random(mask);
    QImage tile = transparent(pathTileSize, pathTileSize);
    forEachPoint({pathTileSize, pathTileSize}, [&](Point at) {
        const Point third{(at.x + 1) / 6 - 1, (at.y + 1) / 6 - 1};
        const bool isPath = third == Point{} || holds(ringOfSides(mask), third);
        const int off = int(random.below(noise + 1));
        tile.setPixel(
            at.x, at.y,
            isPath ? qRgb(220 + off, 200 + off, 150 + off) : qRgb(40 + off, 110 + off, 50 + off));
    });
    return tile;
}

QImage sheetOf(const QList<QImage>& tiles, int columns, int margin, int spacing) {
    const int size = tiles.front().width();
    const int rows = int(tiles.size() + columns - 1) / columns;
    QImage sheet = transparent(2 * margin + columns * (size + spacing) - spacing,
                               2 * margin + rows * (size + spacing) - spacing);
    sheet.fill(0xffff00ff);
    for (int i = 0; i < columns * rows; ++i)
        paste(sheet, QPoint(margin, margin) + QPoint(i % columns, i / columns) * (size + spacing),
              tiles.value(i).isNull() ? transparent(size, size) : tiles[i]);
    return sheet;
}

QList<QImage> pathTiles(int noise) {
    QList<QImage> tiles;
    for (const int mask : layoutNamed("edge-4x4")->masks) tiles << pathTile(mask, noise);
    return tiles;
}

int pathMaskOf(const std::string& name) {
    return layoutNamed("edge-4x4")->masks.at((name[2] - '0') * 4 + name[0] - '0');
}

}  // namespace tilewave::test
