#include "widgets/canvas/over_map_item.h"

#include <QPainter>

#include "widgets/canvas/map_view.h"

namespace tilewave {
namespace {

constexpr QRgb alarm = 0xff4438;

/// Grows the rectangle to `side`, so that a mark stays visible when zoomed far out.
QRectF atLeast(QRectF pixels, qreal side) {
    const qreal more = std::max(0.0, side - pixels.width()) / 2;
    return pixels.adjusted(-more, -more, more, more);
}

}  // namespace

QRect OverMapItem::rectOf(Cell cell) const {
    const int width = std::max(1, allCells().width());
    return {int(cell) % width, int(cell) / width, 1, 1};
}

QRect OverMapItem::cellsInView() const {
    return static_cast<const MapView*>(scene()->views().front())->cellsInView();
}

void OverMapItem::touch(const QRect& cells) {
    if (!cells.isEmpty()) update(geometry().layout().boundsOf(cells).adjusted(-2, -2, 2, 2));
}

void OverMapItem::touch(const std::vector<Cell>& cells) {
    QRect bounds;
    for (const Cell cell : cells) bounds |= rectOf(cell);
    touch(bounds);
}

void OverMapItem::paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) {
    if (allCells().isEmpty()) return;
    const QRect visible = exposed & geometry().pixelsOf(allCells());
    const QRect cells = visible.isEmpty() ? QRect() : geometry().cellsUnder(visible) & allCells();
    if (!cells.isEmpty()) paintCells(painter, cells, ratio);
}

void OverMapItem::paintFrame(QPainter& painter, Point cell, const QColor& colour,
                             qreal ratio) const {
    geometry().frameCell(
        painter, cell, colour,
        qRound(std::clamp(geometry().innerOf(cell).width() / 12.0, 1.0, 3 * ratio)));
}

void OverMapItem::paintCross(QPainter& painter, Point cell, qreal ratio) const {
    paintFrame(painter, cell, QColor(alarm), ratio);
    const QRectF pixels = atLeast(geometry().innerOf(cell), 20 * ratio);
    const qreal inset = pixels.width() * 0.3;
    const QRectF box = pixels.adjusted(inset, inset, -inset, -inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, share] : {std::pair(QColor(Qt::white), 0.2), {QColor(alarm), 0.11}}) {
        painter.setPen(QPen(colour, pixels.width() * share, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(
            {QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
    }
    painter.restore();
}

void OverMapItem::paintRing(QPainter& painter, Point cell, qreal ratio) const {
    const QRectF pixels = atLeast(geometry().innerOf(cell), 14 * ratio);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] :
         {std::pair(QColor(0x141a24), 4.5), {QColor(0x4de3ff), 2.5}}) {
        painter.setPen(QPen(colour, width * ratio));
        painter.drawEllipse(pixels.adjusted(2 * ratio, 2 * ratio, -2 * ratio, -2 * ratio));
    }
    painter.restore();
}

void OverMapItem::paintGrid(QPainter& painter, const QRect& cells, qreal ratio) const {
    constexpr qreal smallestCell = 4;  // logical pixels
    if (geometry().cellPixels() < smallestCell * ratio) return;
    const QRect pixels = geometry().pixelsOf(cells);
    const QColor ink(96, 96, 96, 150);  // a mid grey shows on black and on white
    const int width = static_cast<int>(ratio);
    if (!geometry().isSquare()) {
        QList<QLineF> sides;
        const Topology& grid = geometry().layout().grid();
        forEachPoint({cells.width(), cells.height()}, [&](Point step) {
            const Point cell = step + Point{cells.x(), cells.y()};
            for (const Direction side : sidesOf(grid.shape()))
                if (const Point next = grid.linkOf(cell, side).cell;
                    std::pair(next.y, next.x) > std::pair(cell.y, cell.x) ||
                    !cells.contains(next.x, next.y))
                    sides << geometry().sideOf(cell, side);
        });
        painter.setPen(QPen(ink, width));
        return painter.drawLines(sides);
    }
    for (int x = cells.left(); x <= cells.right(); ++x)
        painter.fillRect(geometry().cornerOf({x, 0}).x(), pixels.top(), width, pixels.height(),
                         ink);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        painter.fillRect(pixels.left(), geometry().cornerOf({0, y}).y(), pixels.width(), width,
                         ink);
}

}  // namespace tilewave
