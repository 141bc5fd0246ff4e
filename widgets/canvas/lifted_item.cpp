#include "widgets/canvas/lifted_item.h"

#include <QPainter>

namespace tilewave {

void LiftedItem::follow(const Lifted& lifted) {
    touch(cellsCovered());
    if (lifted.drawing != lifted_.drawing) pages_.reset();
    lifted_ = lifted;
    touch(cellsCovered());
}

QRect LiftedItem::cellsCovered() const {
    if (!lifted_.drawing) return {};
    const Point corner = lifted_.corner + lifted_.by;
    return {corner.x, corner.y, lifted_.drawing->size.width, lifted_.drawing->size.height};
}

void LiftedItem::paintCells(QPainter& painter, const QRect& cells, qreal /*ratio*/) {
    if (!lifted_.drawing) return;
    if (!pages_ || pages_->geometry().cellPixels() != geometry().cellPixels())
        pages_.emplace(*lifted_.drawing, geometry().cellPixels());
    const QPoint corner =
        geometry().cornerOf(lifted_.corner + lifted_.by) - pages_->geometry().cornerOf({});
    painter.save();
    painter.setClipRect(geometry().pixelsOf(cells), Qt::IntersectClip);
    painter.translate(corner);
    pages_->paint(painter, geometry().pixelsOf(cells).translated(-corner));
    painter.restore();
}

}  // namespace tilewave
