#include "widgets/canvas/map_item.h"

#include <QPainter>

namespace tilewave {

void MapItem::show(const TileMap& map, std::shared_ptr<const TileArt> art, double cellPixels) {
    pages_ = std::make_unique<PageCache>(map, std::move(art), cellPixels);
    setCellCount({map.width(), map.height()});
}

void MapItem::paintPixels(QPainter& painter, const QRect& exposed, qreal /*ratio*/) {
    if (!pages_) return;
    painter.fillRect(pages_->renderer().pixelsOf(allCells()) & exposed, QColor(0x141a24));
    pages_->paint(painter, exposed);
}

}  // namespace tilewave
