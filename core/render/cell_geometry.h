// Where a map's cells lie in its picture. A cell's box covers whole pixels, so parts of the picture
// that are drawn apart meet with no seam.
#pragma once

#include <cmath>
#include <vector>

#include <QImage>

#include "core/engine/grid/lattice.h"
#include "core/formats/cell_layout.h"

class QPainter;

namespace tilewave {

class CellGeometry {
public:
    /// `aspect` is a cell's height over its width.
    explicit CellGeometry(double cellPixels, double aspect = 1, CellLayout layout = {})
        : cellPixels_(cellPixels), rowPixels_(cellPixels * aspect), layout_(std::move(layout)) {}

    const CellLayout& layout() const { return layout_; }
    bool isSquare() const { return layout_.isSquare(); }

    /// From the layout's units to pixels.
    QTransform toPixels() const { return QTransform::fromScale(cellPixels_, rowPixels_); }
    QPolygonF outlineOf(Point cell) const { return toPixels().map(layout_.outlineOf(cell)); }
    QLineF sideOf(Point cell, Direction side) const {
        return toPixels().map(layout_.sideOf(cell, side));
    }

    /// A square in the middle of the cell, for marks. A square cell is its own.
    QRect innerOf(Point cell) const;

    void fillCell(QPainter& painter, Point cell, const QColor& colour) const;

    /// Draws a line just inside the cell's edge.
    void frameCell(QPainter& painter, Point cell, const QColor& colour, qreal width) const;

    /// A cell's width, in pixels.
    double cellPixels() const { return cellPixels_; }

    QPoint cornerOf(Point cell) const {
        const QPointF corner = layout_.cornerOf(cell);
        return {edge(corner.x(), cellPixels_), edge(corner.y(), rowPixels_)};
    }

    /// The pixels of a block of cells. Empty if they fall between pixels.
    QRect pixelsOf(const QRect& cells) const {
        const QRectF bounds = layout_.boundsOf(cells);
        return {
            QPoint(edge(bounds.left(), cellPixels_), edge(bounds.top(), rowPixels_)),
            QPoint(edge(bounds.right(), cellPixels_) - 1, edge(bounds.bottom(), rowPixels_) - 1)};
    }

    /// The pixels of a rectangle, in units of which a cell's box is `inCell` wide and high.
    QRect pixelsOf(const QRect& parts, QSize inCell) const {
        const auto corner = [&](int x, int y) {
            return QPoint(edge(double(x) / inCell.width(), cellPixels_),
                          edge(double(y) / inCell.height(), rowPixels_));
        };
        return {corner(parts.left(), parts.top()),
                corner(parts.right() + 1, parts.bottom() + 1) - QPoint(1, 1)};
    }

    /// The cells that those pixels show, were the map large enough.
    QRect cellsUnder(const QRect& pixels) const {
        if (!isSquare()) return layout_.blockUnder(areaOf(pixels));
        return {QPoint(cellAt(pixels.left(), cellPixels_), cellAt(pixels.top(), rowPixels_)),
                QPoint(cellAt(pixels.right(), cellPixels_), cellAt(pixels.bottom(), rowPixels_))};
    }

    /// Those pixels in the layout's units.
    QRectF areaOf(const QRect& pixels) const {
        return toPixels().inverted().mapRect(QRectF(pixels));
    }

    /// Gives each of those pixels that is on the map the `colourOf(cell)` of its cell.
    template <typename ColourOf>
    void fillFlat(Extent map, const QRect& pixels, QImage& picture,
                  const ColourOf& colourOf) const {
        const auto rowOf = [&](int y) { return reinterpret_cast<QRgb*>(picture.scanLine(y)); };
        if (!isSquare())
            return forEachPoint({pixels.width(), pixels.height()}, [&](Point at) {
                const Point cell = layout_.cellAt({(pixels.x() + at.x + 0.5) / cellPixels_,
                                                   (pixels.y() + at.y + 0.5) / rowPixels_});
                if (map.contains(cell)) rowOf(at.y)[at.x] = colourOf(cell);
            });
        std::vector<int> columns;
        for (int x = pixels.left(); x <= pixels.right() && cellAt(x, cellPixels_) < map.width; ++x)
            columns.push_back(cellAt(x, cellPixels_));
        int above = -1;
        for (int y = 0; y < pixels.height(); ++y) {
            const int row = cellAt(pixels.top() + y, rowPixels_);
            if (row >= map.height) return;
            if (std::exchange(above, row) == row)
                std::copy_n(rowOf(y - 1), columns.size(), rowOf(y));
            else
                std::ranges::transform(columns, rowOf(y),
                                       [&](int x) { return colourOf(Point{x, row}); });
        }
    }

private:
    /// The first pixel of a cell. The 1e-6 stops a rounding error from pushing a whole number up.
    static int edge(double cells, double pixels) {
        return static_cast<int>(std::ceil(cells * pixels - 1e-6));
    }

    /// The exact inverse of edge(), which a division alone misses by a rounding now and then.
    static int cellAt(int pixel, double pixels) {
        const int cell = static_cast<int>(pixel / pixels);
        if (edge(cell, pixels) > pixel) return cell - 1;
        return edge(cell + 1, pixels) <= pixel ? cell + 1 : cell;
    }

    double cellPixels_;
    double rowPixels_;
    CellLayout layout_;
};

}  // namespace tilewave
