#include "widgets/classroom/sample_pad.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include "core/engine/edit/shapes.h"

namespace tilewave {

SamplePad::SamplePad() {
    setAccessibleName(tr("The sample"));
    setToolTip(tr("Draw here, and the patterns follow."));
    setCursor(Qt::CrossCursor);
    setMinimumSize(128, 128);
}

void SamplePad::setPicture(const QImage& picture) {
    if (!last_) picture_ = picture;
    update();
}

QRect SamplePad::rectOf(QPoint pixel) const {
    const int side =
        std::max(1, std::min(width() / picture_.width(), height() / picture_.height()));
    const QSize spare = (size() - picture_.size() * side) / 2;
    return {QPoint(spare.width(), spare.height()) + pixel * side, QSize(side, side)};
}

Point SamplePad::pixelAt(QPoint position) const {
    const QRect first = rectOf({});
    const QPointF at = QPointF(position - first.topLeft()) / first.width();
    return {qFloor(at.x()), qFloor(at.y())};
}

void SamplePad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QColor(128, 128, 128, 110));
    forEachPoint({picture_.width(), picture_.height()}, [&](Point at) {
        painter.setBrush(picture_.pixelColor(at.x, at.y));
        painter.drawRect(rectOf({at.x, at.y}));
    });
}

void SamplePad::mousePressEvent(QMouseEvent* event) {
    last_ = pixelAt(event->pos());
    mouseMoveEvent(event);
}

void SamplePad::mouseMoveEvent(QMouseEvent* event) {
    if (!last_) return;
    const Point now = pixelAt(event->pos());
    strokeOf({picture_.width(), picture_.height()}, *std::exchange(last_, now), now, 1)
        .forEachSet([&](Point at, bool) { picture_.setPixel(at.x, at.y, ink_); });
    update();
}

void SamplePad::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(last_, {})) emit drawn();
}

}  // namespace tilewave
