#include "widgets/canvas/map_view.h"

#include <QScrollBar>
#include <QWheelEvent>
#include <QtMath>

#include "widgets/canvas/zoom.h"

namespace tilewave {
namespace {

constexpr int leastInView = 24;  // logical pixels of the map that cannot be panned away

}  // namespace

MapView::MapView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);  // drawBackground() covers it
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    showCursor();
}

void MapView::zoomIn() {
    zoomAt(zoomStep(cellPixels_, tileSize_, true), middle());
}

void MapView::zoomOut() {
    zoomAt(zoomStep(cellPixels_, tileSize_, false), middle());
}

void MapView::fit() {
    const QSizeF room = viewport()->size() - 2 * QSize(fitMargin(), fitMargin());
    place(zoomToFit(mapBounds().size(),
                    QSizeF(room.width(), room.height() / aspect_) * devicePixelRatioF()),
          mapBounds().center(), middle());
    fitted_ = true;
}

void MapView::shiftView(Point shift) {
    if (fitted_) return;
    const QPointF position = positionOf(pointer_);
    centreAt(sceneAt(middle()) + layout_.centreOf(shift) - layout_.centreOf({}));
    if (underMouse()) hoverAt(position);
}

void MapView::pointAt(QPoint cell) {
    const Point at{cell.x(), cell.y()};
    // Nearest its first corner and its west side.
    pointer_ = layout_.centreOf(at) * 0.8 + layout_.sideOf(at, Direction::West).pointAt(0.75) * 0.2;
    if (!viewport()->rect().contains(positionOf(pointer_).toPoint())) centreAt(pointer_);
    emit hovered(cell);
}

void MapView::setPointing(bool pointing) {
    pointing_ = pointing;
    showCursor();
}

void MapView::setPanning(bool panning) {
    panning_ = panning;
    showCursor();
}

MapView::Viewpoint MapView::viewpoint() const {
    return fitted_ ? Viewpoint() : std::pair(cellPixels_, sceneAt(middle()));
}

void MapView::setViewpoint(const Viewpoint& viewpoint) {
    viewpoint ? place(viewpoint->first, viewpoint->second, middle()) : fit();
}

QRect MapView::cellsInView() const {
    return layout_.blockUnder({sceneAt({}), sceneAt(viewport()->rect().bottomRight())});
}

void MapView::setMapSize(QSize cells, int tileSize, double aspect, const CellLayout& layout) {
    const bool isSameKind = layout.grid().kind == layout_.grid().kind;
    layout_ = layout;
    if (cells == cells_ && tileSize == tileSize_ && aspect == aspect_ && isSameKind) return;
    aspect_ = aspect;
    cells_ = cells;
    tileSize_ = tileSize;
    fit();
}

void MapView::zoomAt(double cellPixels, QPointF position) {
    place(cellPixels, sceneAt(position), position);
}

/// Shows the scene's point `cells` at the viewport's `position`.
void MapView::place(double cellPixels, QPointF cells, QPointF position) {
    cellPixels_ = cellPixels;
    ratio_ = devicePixelRatioF();
    const qreal scale = cellPixels / ratio_;
    setTransform(QTransform::fromScale(scale, scale * aspect_));
    // Room to scroll on every side lets any point stay under the pointer, even on a small map.
    const qreal across = (viewport()->width() - leastInView) / scale;
    const qreal down = (viewport()->height() - leastInView) / scale / aspect_;
    setSceneRect(mapBounds().adjusted(-across, -down, across, down));
    const QPoint scroll = (transform().map(cells) - position).toPoint();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
    fitted_ = false;
    emit zoomChanged();
}

void MapView::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    fitted_ = false;
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) emit hovered(std::nullopt);
    return QGraphicsView::viewportEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event) {
    event->accept();
    // A touchpad scrolls in phases, and people expect it to pan unless Ctrl is held.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        return panBy(event->pixelDelta());
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    wheelRemainder_ += event->angleDelta().y();
    for (; std::abs(wheelRemainder_) >= notch;
         wheelRemainder_ += wheelRemainder_ > 0 ? -notch : notch)
        zoomAt(zoomStep(cellPixels_, tileSize_, wheelRemainder_ > 0), event->position());
}

QPoint MapView::cellAt(QPointF position) const {
    const Point cell = layout_.cellAt(sceneAt(position));
    return {cell.x, cell.y};
}

void MapView::hoverAt(QPointF position) {
    pointer_ = sceneAt(position);
    const QPoint cell = cellAt(position);
    emit hovered(QRect(QPoint(), cells_).contains(cell) ? std::optional(cell) : std::nullopt);
}

void MapView::showCursor() {
    const Qt::CursorShape atRest = pointing_ && !panning_ ? Qt::CrossCursor : Qt::OpenHandCursor;
    viewport()->setCursor(dragFrom_ ? Qt::ClosedHandCursor : atRest);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) return;
    held_ = event->button();
    pointer_ = sceneAt(event->position());
    if (pointing_ && !panning_ && (held_ == Qt::LeftButton || held_ == Qt::RightButton))
        return emit pressed(cellAt(event->position()), held_, event->modifiers());
    dragFrom_ = event->pos();
    showCursor();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = sceneAt(event->position());
    if (dragFrom_) {
        panBy(event->pos() - *dragFrom_);
        dragFrom_ = event->pos();
    } else if (held_ != Qt::NoButton) {
        emit dragged(cellAt(event->position()));
    }
    hoverAt(event->position());
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != held_) return;
    mouseMoveEvent(event);
    held_ = Qt::NoButton;
    if (!std::exchange(dragFrom_, {})) emit released();
    showCursor();
}

void MapView::resizeEvent(QResizeEvent* event) {
    const QPointF corner = sceneAt({});
    QGraphicsView::resizeEvent(event);
    if (fitted_)
        fit();
    else
        place(cellPixels_, corner, {});
}

void MapView::paintEvent(QPaintEvent* event) {
    // Qt 6.4 has no event for a window that moves to a screen of another pixel ratio.
    if (ratio_ != devicePixelRatioF()) fit();
    QGraphicsView::paintEvent(event);
}

void MapView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    // At a fractional pixel ratio, scrolled pixels do not line up with freshly painted ones.
    viewport()->update();
    emit panned();
}

void MapView::drawBackground(QPainter* painter, const QRectF& rect) {
    const QColor window = palette().color(QPalette::Window);
    painter->fillRect(rect, window.darker(window.lightness() < 128 ? 150 : 114));
}

}  // namespace tilewave
