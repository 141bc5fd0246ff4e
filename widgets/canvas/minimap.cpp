#include "widgets/canvas/minimap.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

#include "widgets/canvas/map_canvas.h"

namespace tilewave {
namespace {

constexpr int minimapSide = 160;  // logical pixels

}  // namespace

Minimap::Minimap(MapCanvas& canvas) : QWidget(&canvas), canvas_(canvas) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to go there"));
    setCursor(Qt::PointingHandCursor);
    hide();
    due_.setSingleShot(true);
    due_.setInterval(120);
    // A drag keeps its frames for the map.
    due_.callOnTimeout(this, [this] { QGuiApplication::mouseButtons() ? due_.start() : redraw(); });
    connect(&canvas, &MapView::zoomChanged, this, &Minimap::followView);
    connect(&canvas, &MapView::panned, this, &Minimap::followView);
    connect(&canvas, &MapCanvas::redrawn, this, [this] {
        isStale_ = true;
        if (isVisible() && !due_.isActive()) due_.start();
    });
}

void Minimap::setWanted(bool isWanted) {
    isWanted_ = isWanted;
    followView();
}

QRectF Minimap::sceneInView() const {
    return {canvas_.sceneAt({}), canvas_.sceneAt(QRectF(canvas_.viewport()->rect()).bottomRight())};
}

void Minimap::followView() {
    const QRectF all = canvas_.mapBounds();
    const QRectF seen = sceneInView();
    const bool isNeeded = isWanted_ && !canvas_.isHidden() &&
                          (seen.width() < all.width() || seen.height() < all.height());
    if (isNeeded && isStale_ && !due_.isActive()) redraw();
    setVisible(isNeeded);
    update();
}

void Minimap::redraw() {
    isStale_ = false;
    const PageCache& shown = canvas_.pages();
    cells_ = canvas_.mapBounds().size();
    const QSize pixels = shown.geometry().pixelsOf(shown.allCells()).size();
    const double scale = shown.geometry().cellPixels() * minimapSide * devicePixelRatioF() /
                         std::max({1, pixels.width(), pixels.height()});
    const std::unique_ptr<PageCache> pages = canvas_.pagesAt(scale);
    picture_ = QPixmap(pages->geometry().pixelsOf(pages->allCells()).size().expandedTo({1, 1}));
    picture_.fill(QColor(0x141a24));
    QPainter painter(&picture_);
    pages->paint(painter, picture_.rect());
    setFixedSize((picture_.size() / devicePixelRatioF()).expandedTo({12, 12}));
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawPixmap(rect(), picture_);
    const QRect inside = rect().adjusted(0, 0, -1, -1);
    const QRect seen =
        QTransform::fromScale(qreal(width()) / cells_.width(), qreal(height()) / cells_.height())
            .mapRect(sceneInView())
            .toRect();
    const QRect frame = seen.adjusted(-1, -1, 1, 1) & inside;
    painter.setPen(QColor(0x141a24));
    painter.drawRect(inside);
    painter.drawRect(frame.adjusted(-1, -1, 1, 1));
    painter.setPen(Qt::white);
    painter.drawRect(frame);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    canvas_.centreAt({std::clamp(event->position().x() / width(), 0.0, 1.0) * cells_.width(),
                      std::clamp(event->position().y() / height(), 0.0, 1.0) * cells_.height()});
}

}  // namespace tilewave
