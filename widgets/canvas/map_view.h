// Zooming and panning over a scene whose unit is one cell's box. It stays fitted to the map until
// the user moves it.
#pragma once

#include <optional>

#include <QGraphicsView>

#include "core/engine/grid/lattice.h"
#include "core/formats/cell_layout.h"

namespace tilewave {

class MapView : public QGraphicsView {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// Screen pixels a cell.
    double cellPixels() const { return cellPixels_; }

    /// 1 when one of the tiles' own pixels is one of the screen's.
    double zoom() const { return cellPixels_ / tileSize_; }

    /// Convert from viewport coordinates to scene coordinates, and back.
    QPointF sceneAt(QPointF position) const { return viewportTransform().inverted().map(position); }
    QPointF positionOf(QPointF cells) const { return viewportTransform().map(cells); }

    void zoomIn();
    void zoomOut();
    void zoomToActualSize() { zoomAt(tileSize_, middle()); }
    void fit();
    void centreAt(QPointF cells) { place(cellPixels_, cells, middle()); }

    /// Follows a map whose cells have all moved that far, so that nothing moves on the screen.
    void shiftView(Point shift);

    /// The point of the scene where the pointer last was.
    QPointF pointer() const { return pointer_; }

    /// Hovers over the cell as the mouse would, and brings it into view.
    void pointAt(QPoint cell);
    /// With `pointing`, the left and right buttons emit signals and only the middle one pans.
    void setPointing(bool pointing);

    /// While this is on, as it is while Space is held, every button pans.
    void setPanning(bool panning);

    /// The zoom, and the point of the scene that is in the middle; nothing while the view is
    /// fitted.
    using Viewpoint = std::optional<std::pair<double, QPointF>>;
    Viewpoint viewpoint() const;
    void setViewpoint(const Viewpoint& viewpoint);

    /// The cells that are in view, were the map large enough.
    QRect cellsInView() const;

    const CellLayout& cellLayout() const { return layout_; }

    /// The part of the scene that the map takes.
    QRectF mapBounds() const { return layout_.boundsOf({QPoint(), cells_}); }

signals:
    void zoomChanged();
    void panned();

    /// The cell under the pointer, if any.
    void hovered(std::optional<QPoint> cell);

    /// The cells of pressed() and dragged() may lie outside the map.
    void pressed(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void dragged(QPoint cell);
    void released();

protected:
    /// Fits the view if any argument has changed. `aspect` is a cell's height over its width.
    void setMapSize(QSize cells, int tileSize, double aspect = 1, const CellLayout& layout = {});

    /// The logical pixels round a fitted map.
    virtual int fitMargin() const { return 12; }

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    QPointF middle() const { return QRectF(viewport()->rect()).center(); }
    void zoomAt(double cellPixels, QPointF position);
    void place(double cellPixels, QPointF cells, QPointF position);
    void panBy(QPoint pixels);
    QPoint cellAt(QPointF position) const;
    void hoverAt(QPointF position);
    void showCursor();

    QSize cells_{1, 1};
    CellLayout layout_;
    int tileSize_ = 1;
    double aspect_ = 1;
    double cellPixels_ = 1;
    qreal ratio_ = 1;
    bool fitted_ = true;
    int wheelRemainder_ = 0;
    QPointF pointer_;
    bool pointing_ = false;
    bool panning_ = false;
    Qt::MouseButton held_ = Qt::NoButton;
    std::optional<QPoint> dragFrom_;  // while panning
};

}  // namespace tilewave
