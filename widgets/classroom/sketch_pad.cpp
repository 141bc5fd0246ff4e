#include "widgets/classroom/sketch_pad.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include "core/edit/shapes.h"

namespace tilewave {

SketchPad::SketchPad(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The sample"));
    setToolTip(tr("Draw here, and the patterns follow."));
    setCursor(Qt::CrossCursor);
    setMinimumSize(128, 128);
}

void SketchPad::setPicture(const QImage& picture) {
    if (!last_) picture_ = picture;
    update();
}

QRect SketchPad::rectOf(QPoint pixel) const {
    const int side =
        std::max(1, std::min(width() / picture_.width(), height() / picture_.height()));
    const QSize spare = (size() - picture_.size() * side) / 2;
    return {QPoint(spare.width(), spare.height()) + pixel * side, QSize(side, side)};
}

Point SketchPad::pixelAt(QPoint position) const {
    const QRect first = rectOf({});
    const QPointF at = QPointF(position - first.topLeft()) / first.width();
    return {qFloor(at.x()), qFloor(at.y())};
}

void SketchPad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QColor(128, 128, 128, 110));
    forEachPoint({picture_.width(), picture_.height()}, [&](Point at) {
        painter.setBrush(picture_.pixelColor(at.x, at.y));
        painter.drawRect(rectOf({at.x, at.y}));
    });
}

void SketchPad::mousePressEvent(QMouseEvent* event) {
    last_ = pixelAt(event->pos());
    mouseMoveEvent(event);
}

void SketchPad::mouseMoveEvent(QMouseEvent* event) {
    if (!last_) return;
    const Point now = pixelAt(event->pos());
    strokeOf({picture_.width(), picture_.height()}, *std::exchange(last_, now), now, 1)
        .forEachSet([&](Point at, bool) { picture_.setPixel(at.x, at.y, ink_); });
    update();
}

void SketchPad::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(last_, {})) emit drawn();
}

}  // namespace tilewave
