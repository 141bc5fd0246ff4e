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
    painter.fillRect(pages_->geometry().pixelsOf(allCells()) & exposed, QColor(0x141a24));
    if (!former_) return pages_->paint(painter, exposed);
    constexpr std::chrono::milliseconds share(6);  // out of a frame's 16
    if (pages_->paintUntil(painter, exposed, QDeadlineTimer(share, Qt::PreciseTimer), *former_))
        return former_.reset();
    QTimer::singleShot(0, scene(), [this] { update(); });
}

}  // namespace tilewave
