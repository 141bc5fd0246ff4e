#include "widgets/canvas/map_item.h"

#include <QPainter>

namespace tilewave {

void MapItem::show(std::unique_ptr<PageCache> pages) {
    pages_ = std::move(pages);
    setCellCount(pages_->allCells().size());
}

void MapItem::paintPixels(QPainter& painter, const QRect& exposed, qreal /*ratio*/) {
    if (!pages_) return;
    painter.fillRect(pages_->cellScale().pixelsOf(allCells()) & exposed, QColor(0x141a24));
    pages_->paint(painter, exposed);
}

}  // namespace tilewave
