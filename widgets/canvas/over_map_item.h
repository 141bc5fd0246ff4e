// The base of scene items that mark the cells of a MapItem, at its scale.
#pragma once

#include "widgets/canvas/map_item.h"

namespace tilewave {

class OverMapItem : public PixelItem {
public:
    /// The map must outlive this.
    explicit OverMapItem(const MapItem& map) : map_(map) {}

    const CellGeometry& geometry() const { return map_.pages().geometry(); }
    void setCellCount(QSize cells) { setCells(cells, geometry().layout()); }
    QRect rectOf(Cell cell) const;

    /// Repaints those cells, and the ones beside them.
    void touch(const QRect& cells);
    void touch(const std::vector<Cell>& cells);

protected:
    /// Paints the marks of `cells`, which lie on the map and are never empty.
    virtual void paintCells(QPainter& painter, const QRect& cells, qreal ratio) = 0;

    QRect cellsInView() const;

    void paintGrid(QPainter& painter, const QRect& cells, qreal ratio) const;

    /// A frame just inside the cell.
    void paintFrame(QPainter& painter, Point cell, const QColor& colour, qreal ratio) const;

    /// A red frame with a cross in it.
    void paintCross(QPainter& painter, Point cell, qreal ratio) const;

    /// A ring round the cell, which is large enough to find at any zoom.
    void paintRing(QPainter& painter, Point cell, qreal ratio) const;

private:
    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) final;

    const MapItem& map_;
};

}  // namespace tilewave
