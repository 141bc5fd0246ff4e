// Meadows with roads, rivers, woods and cottages.
#include <QPainterPath>

#include "core/render/art/cell_drawing.h"
#include "core/render/art/island_art.h"
#include "core/render/art/labelled_art.h"

namespace tilewave {
namespace {

void drawBridge(QPainter& painter, QPointF mouth) {
    painter.save();
    painter.translate(cellCentre);
    painter.rotate(mouth.x() == 0.5 ? 90 : 0);
    painter.fillRect(QRectF(-0.36, -0.2, 0.72, 0.4), QColor(0xb98a52));
    painter.setPen(QPen(QColor(0x8c6336), 0.02));
    for (int plank = -2; plank <= 2; ++plank)
        painter.drawLine(QLineF(plank * 0.12, -0.2, plank * 0.12, 0.2));
    painter.setPen(roundPen(QColor(0x6b4527), 0.06));
    for (const qreal side : {-0.21, 0.21}) painter.drawLine(QLineF(-0.36, side, 0.36, side));
    painter.restore();
}

void drawCottage(QPainter& painter, Look look) {
    const QColor roof(std::array{0xc8553d, 0x4f6d9a, 0xb9813c}[look % 3]);
    painter.fillRect(QRectF(0.24, 0.72, 0.6, 0.1), QColor(10, 40, 20, 70));
    painter.fillRect(QRectF(0.22, 0.44, 0.56, 0.34), QColor(0xf6ecd4));
    painter.fillRect(QRectF(0.3, 0.57, 0.12, 0.21), QColor(0x6b4527));
    painter.fillRect(QRectF(0.54, 0.56, 0.14, 0.12), QColor(0x5aa7dd));
    painter.fillRect(QRectF(0.62, 0.12, 0.08, 0.16), QColor(0x7b6f66));
    painter.setBrush(roof);
    painter.drawPolygon(QPolygonF({{0.14, 0.5}, {0.28, 0.2}, {0.72, 0.2}, {0.86, 0.5}}));
    painter.fillRect(QRectF(0.14, 0.46, 0.72, 0.045), roof.darker(130));
}

void drawField(QPainter& painter, Look look) {
    painter.setBrush(QColor(look % 2 == 0 ? 0xe3c25a : 0x9b7446));
    painter.drawRoundedRect(QRectF(0.08, 0.08, 0.84, 0.84), 0.08, 0.08);
    painter.setPen(roundPen(QColor(look % 2 == 0 ? 0xc19a34 : 0x6fb14e), 0.06));
    for (int row = 0; row < 4; ++row)
        painter.drawLine(QLineF(0.2, 0.23 + row * 0.18, 0.8, 0.23 + row * 0.18));
}

}  // namespace

void drawRiverTile(QPainter& painter, const LabelledTile& tile, Look look) {
    constexpr TileId islandGrass = tileAt(3);
    constexpr TileId islandForest = tileAt(4);
    painter.fillRect(wholeCell, QColor(0x86c760));
    if (tile.name == "meadow" || tile.name == "wood")
        return IslandArt().decorate(painter, tile.name == "wood" ? islandForest : islandGrass,
                                    look);
    if (tile.name == "field") return drawField(painter, look);

    const QPainterPath river = courseThrough(mouthsOf(tile, 'W'));
    for (const Stroke& layer : {Stroke{0xd8cf94, 0.6}, {0x3a88c8, 0.48}, {0x5aa7dd, 0.26}}) {
        strokeLayers(painter, river, {layer});
        if (tile.name == "pond") disc(painter, cellCentre, layer.width / 2 + 0.15, layer.colour);
    }
    const QList<QPointF> road = mouthsOf(tile, 'R');
    strokeLayers(painter, courseThrough(road), {{0xb89b66, 0.32}, {0xe6d2a0, 0.24}});
    if (tile.name == "bridge") drawBridge(painter, road.front());
    if (tile.name == "cottage") drawCottage(painter, look);
}

}  // namespace tilewave
