// Where the cells of a grid lie on a page. The unit is the box round one cell, which counts as 1
// wide and 1 high whatever its pixels. The map's picture starts at the origin.
#pragma once

#include <QLineF>
#include <QPolygonF>

#include "core/engine/grid/direction.h"
#include "core/engine/grid/quad_mesh.h"

namespace tilewave {

class CellLayout {
public:
    /// Plain squares.
    CellLayout() = default;

    /// `box` is a cell's pixels. `hexSide` is Tiled's: the pixels of those sides of a hexagon that
    /// lie along the box.
    CellLayout(const Topology& grid, Extent size, QSize box, int hexSide);

    bool operator==(const CellLayout&) const = default;

    const Topology& grid() const { return grid_; }
    bool isSquare() const { return grid_.kind == GridKind::Square; }

    /// From one column to the next, and from one row to the next. Isometric ones run at a slant.
    QSizeF pitch() const { return pitch_; }

    /// The top left corner of the cell's box. An irregular quad's box is round its middle.
    QPointF cornerOf(Point cell) const;
    QPointF centreOf(Point cell) const { return cornerOf(cell) + QPointF(0.5, 0.5); }

    /// The cell's corners, such that its sides follow as in clockwiseSidesOf().
    QPolygonF outlineOf(Point cell) const;
    QLineF sideOf(Point cell, Direction side) const;

    /// Where to number the column or the row of a cell on the map's North or West edge: that far
    /// outside the picture, or
    /// outside the diamond that an isometric map is.
    QPointF besideEdge(Point cell, Direction edge, double gap) const;

    /// The side of the largest square that fits in any cell, about.
    double innerSide() const;

    /// The cell at a place, were the map large enough.
    Point cellAt(QPointF place) const;

    /// The side of that cell which is nearest.
    Direction nearestSide(QPointF place) const;

    /// The nearest corner of a square or a diamond, as the cell whose North side starts there.
    Point nearestGridPoint(QPointF place) const;

    /// A rectangle that holds a block of cells. For the whole map it is the picture.
    QRectF boundsOf(const QRect& cells) const;

    /// A block that has all the cells which reach into the area, were the map large enough.
    QRect blockUnder(const QRectF& area) const;

    /// Those of the map's cells whose boxes reach into the area, from the back to the front.
    std::vector<Point> cellsUnder(const QRectF& area) const;

private:
    Point staggeredCellAt(QPointF place) const;
    Point quadAt(QPointF place) const;
    QRectF boundsOfQuads(const QRect& cells) const;

    Topology grid_;
    Extent size_;
    QSizeF pitch_{1, 1};
    double slant_ = 0;  // how far a staggered cell's slanted sides reach into its box
    std::shared_ptr<const QuadMesh> mesh_;
    QRectF meshBounds_;  // of the map's quads, in the mesh's own places
};

}  // namespace tilewave
