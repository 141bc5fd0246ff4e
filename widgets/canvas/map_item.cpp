#include "widgets/canvas/map_item.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QTimer>

namespace tilewave {

void MapItem::show(std::unique_ptr<PageCache> pages) {
    former_.reset();
    pages_ = std::move(pages);
    setCells(pages_->allCells().size(), pages_->geometry().layout());
}

void MapItem::rescale(std::unique_ptr<PageCache> pages) {
    std::unique_ptr<PageCache> old = std::exchange(pages_, std::move(pages));
    if (!former_) former_ = std::move(old);
    update();
}

void MapItem::paintPixels(QPainter& painter, const QRect& exposed, qreal /*ratio*/) {
    if (!pages_) return;
    // On other grids the map does not fill its rectangle, so a dark ground would show as teeth
    // round it.
    const CellGeometry& geometry = pages_->geometry();
    painter.fillRect(geometry.pixelsOf(allCells()) & exposed,
                     geometry.isSquare() ? QColor(0x141a24) : QColor(128, 136, 150, 40));
    if (!former_) return pages_->paint(painter, exposed);
    constexpr std::chrono::milliseconds share(6);  // out of a frame's 16
    if (pages_->paintUntil(painter, exposed, QDeadlineTimer(share, Qt::PreciseTimer), *former_))
        return former_.reset();
    QTimer::singleShot(0, scene(), [this] { update(); });
}

}  // namespace tilewave
