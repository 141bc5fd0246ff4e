// Where the cells of a 3D map lie in the world, on any grid. The map's picture from above starts at
// the origin.
#pragma once

#include <QList>
#include <QVector2D>

#include "core/formats/cell_layout.h"
#include "core/formats/models/mesh.h"

namespace tilewave {

/// How a module is stretched over an irregular quad. Heights stay as they are.
struct Bend {
    QVector2D across{1, 0};  // where a step east leads, as x and z
    QVector2D down{0, 1};    // and a step south
    QVector2D twist{};       // is added for each unit of the two steps' product

    bool operator==(const Bend&) const = default;
    QVector3D place(QVector3D point) const;
    Vertex place(Vertex vertex) const;
    /// The corners of a module's box, when the module is bent and its origin put at `origin`.
    std::array<QVector3D, 8> cornersOf(const Bounds& box, QVector3D origin) const;
};

class CellSpace {
public:
    /// `cell` is a cell's width and height. A hexagon's width is from one side to the opposite one.
    CellSpace(QSizeF cell, const Topology& grid, Extent size);

    const Topology& grid() const { return layout_.grid(); }
    float storey() const { return unit_.y(); }
    /// The box round one cell that is not bent.
    QVector3D boxSize() const { return unit_; }
    /// The middle of the cell's floor, where the origin of its module lies.
    QVector3D positionOf(Point cell) const { return placeOf(layout_.centreOf(cell), cell.z); }
    Bend bendOf(Point cell) const;
    /// The two ends of one side of the cell's floor.
    std::array<QVector3D, 2> sideOf(Point cell, Direction side) const;
    /// The corners of one face of the cell.
    std::vector<QVector3D> faceOf(Point cell, Direction face) const;
    /// The corners of the cell's floor, and then those of its ceiling.
    std::vector<QVector3D> cornersOf(Point cell) const;
    /// The map's ground, with no height.
    Bounds ground() const;

    /// The cell on that floor over or under a place, were the map large enough.
    Point cellAt(QVector3D place, int floor) const;
    Direction nearestSide(QVector3D place) const { return layout_.nearestSide(onPage(place)); }

private:
    QVector3D placeOf(QPointF onPage, int floor) const {
        return QVector3D(float(onPage.x()), float(floor), float(onPage.y())) * unit_;
    }
    QPointF onPage(QVector3D place) const;

    CellLayout layout_;
    Extent size_;
    QVector3D unit_;
};

/// The usual grid for cells of that shape.
Topology gridOf(CellShape shape);

}  // namespace tilewave
