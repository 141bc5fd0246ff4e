#include "core/render/cell_geometry.h"

#include <QPainter>

namespace tilewave {

QRect CellGeometry::innerOf(Point cell) const {
    if (isSquare()) return pixelsOf({cell.x, cell.y, 1, 1});
    const double mean = 2 * cellPixels_ * rowPixels_ / (cellPixels_ + rowPixels_);
    const int side = std::max(1, qRound(mean * layout_.innerSide()));
    return {(toPixels().map(layout_.centreOf(cell)) - QPointF(side, side) / 2).toPoint(),
            QSize(side, side)};
}

void CellGeometry::fillCell(QPainter& painter, Point cell, const QColor& colour) const {
    if (isSquare()) return painter.fillRect(innerOf(cell), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outlineOf(cell));
}

void CellGeometry::frameCell(QPainter& painter, Point cell, const QColor& colour,
                             qreal width) const {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    const qreal inset = width / 2;
    if (isSquare())
        return painter.drawRect(QRectF(innerOf(cell)).adjusted(inset, inset, -inset, -inset));
    const QPointF centre = toPixels().map(layout_.centreOf(cell));
    const qreal shrink = 1 - width / std::min(cellPixels_, rowPixels_);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                            .scale(shrink, shrink)
                            .map(outlineOf(cell).translated(-centre)));
    painter.restore();
}

}  // namespace tilewave
