// The map's picture at the current zoom, in pages of screen pixels. A page is drawn when it is
// first seen; after that, only cells that change are painted into it.
#pragma once

#include <QCache>
#include <QDeadlineTimer>
#include <QPixmap>
#include <QPoint>

#include "core/render/map_renderer.h"

namespace tilewave {

class PageCache {
public:
    PageCache(const Drawing& drawing, double cellPixels);

    const CellGeometry& geometry() const { return renderer_; }
    QRect allCells() const { return {0, 0, size_.width, size_.height}; }

    /// Paints those pixels of the picture, with the painter in the picture's own coordinates.
    void paint(QPainter& painter, const QRect& pixels);

    /// Like paint(), but draws no new page after the deadline: `former`, the same picture at
    /// another scale, is stretched in its place. Returns true if no page had to be stretched.
    bool paintUntil(QPainter& painter, const QRect& pixels, QDeadlineTimer deadline,
                    const PageCache& former);

    /// Paints the cells again, and those within `reach` of them, in the pages that are cached.
    void patch(const std::vector<Cell>& cells, int reach = 0);
    void patch(const QRect& cells);

    /// How many times a cell, or a part of one, has been painted into a page.
    std::uint64_t cellsPainted() const { return cellsPainted_; }

private:
    void repaint(QPoint position, const QList<QRect>& parts);
    const QPixmap& page(QPoint position);

    Extent size_;
    MapRenderer renderer_;
    QCache<QPoint, QPixmap> pages_;
    std::uint64_t cellsPainted_ = 0;
};

}  // namespace tilewave
