#include "widgets/view3d/orbit_view.h"

#include <cmath>

#include <QMouseEvent>

namespace tilewave {

OrbitView::OrbitView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setPointing(false);
}

void OrbitView::orbit(float yaw, float pitch) {
    constexpr float lowest = 5;  // any lower, and a floor could not be pointed at
    camera_.yaw = std::remainder(camera_.yaw + yaw, 360.0F);
    camera_.pitch = std::clamp(camera_.pitch + pitch, lowest, 90.0F);
    redraw();
}

void OrbitView::setPerspective(bool hasPerspective) {
    camera_.lens = hasPerspective ? Camera::usualLens : 0;
    isFitted_ ? fit() : redraw();
}

Camera OrbitView::fitted() const {
    constexpr float margin = 12;
    return camera_.fittedTo(bounds_.corners(), size(), margin);
}

void OrbitView::fit() {
    isFitted_ = true;
    camera_ = fitted();
    redraw();
}

void OrbitView::setPointing(bool pointing) {
    isPointing_ = pointing;
    setCursor(pointing ? Qt::CrossCursor : Qt::OpenHandCursor);
}

void OrbitView::setBounds(const Bounds& bounds) {
    if (std::exchange(bounds_, bounds).high != bounds.high) fit();
}

void OrbitView::moveTarget(QVector3D by) {
    isFitted_ = false;
    camera_.target += by;
    redraw();
}

void OrbitView::panBy(QPointF pixels) {
    const Camera flat{camera_.yaw, camera_.pitch, {}, camera_.scale};
    moveTarget(-flat.matrixFor(size()).inverted().mapVector(QVector3D(pixels)));
    emit panned();
}

void OrbitView::zoomAt(float factor, QPointF position) {
    constexpr float closest = 400;  // times the fitted view
    const float whole = fitted().scale;
    const float before = std::exchange(
        camera_.scale, std::clamp(camera_.scale * factor, whole / 4, whole * closest));
    panBy((QRectF(rect()).center() - position) * (camera_.scale / before - 1));
}

OrbitView::Drag OrbitView::dragOf(const QMouseEvent& press) const {
    if (isLookingAround()) return Drag::Orbit;
    const bool movesCamera = !isPointing_ || press.button() == Qt::MiddleButton ||
                             press.modifiers().testFlag(Qt::AltModifier);
    if (!movesCamera) return Drag::None;
    return press.button() == Qt::RightButton || press.modifiers().testFlag(Qt::ShiftModifier)
               ? Drag::Pan
               : Drag::Orbit;
}

void OrbitView::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) return;
    drag_ = dragOf(*event);
    lastPosition_ = event->position();
    if (drag_ == Drag::None) point(*event);
}

void OrbitView::mouseMoveEvent(QMouseEvent* event) {
    constexpr float degreesAPixel = 0.4F;
    const QPointF moved = event->position() - std::exchange(lastPosition_, event->position());
    if (drag_ == Drag::Pan) return panBy(moved);
    if (drag_ == Drag::Orbit)
        return orbit(float(-moved.x()) * degreesAPixel, float(moved.y()) * degreesAPixel);
    point(*event);
}

void OrbitView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton && std::exchange(drag_, Drag::None) == Drag::None)
        point(*event);
}

void OrbitView::wheelEvent(QWheelEvent* event) {
    zoomAt(
        std::pow(1.2F, float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep)),
        event->position());
}

void OrbitView::keyPressEvent(QKeyEvent* event) {
    const int right = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int up = int(event->key() == Qt::Key_Up) - int(event->key() == Qt::Key_Down);
    if (right == 0 && up == 0) return QWidget::keyPressEvent(event);
    event->modifiers().testFlag(Qt::ShiftModifier) ? panBy(QPointF(-right, up) * 40)
                                                   : orbit(15.0F * float(right), 10.0F * float(up));
}

void OrbitView::resizeEvent(QResizeEvent* /*event*/) {
    isFitted_ ? fit() : redraw();
}

}  // namespace tilewave
