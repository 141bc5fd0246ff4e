#include "core/render/3d/cell_space.h"

#include <numbers>

#include "core/formats/tiled/scene.h"

namespace tilewave {

QVector3D Bend::place(QVector3D point) const {
    const QVector2D flat = across * point.x() + down * point.z() + twist * point.x() * point.z();
    return {flat.x(), point.y(), flat.y()};
}

Vertex Bend::place(Vertex vertex) const {
    const QVector3D at = vertex.position;
    const QVector3D east(across.x() + twist.x() * at.z(), 0, across.y() + twist.y() * at.z());
    const QVector3D south(down.x() + twist.x() * at.x(), 0, down.y() + twist.y() * at.x());
    const QVector3D up(0, 1, 0);
    vertex.normal = (QVector3D::crossProduct(up, south) * vertex.normal.x() +
                     QVector3D::crossProduct(south, east) * vertex.normal.y() +
                     QVector3D::crossProduct(east, up) * vertex.normal.z())
                        .normalized();
    vertex.position = place(at);
    return vertex;
}

std::array<QVector3D, 8> Bend::cornersOf(const Bounds& box, QVector3D origin) const {
    std::array<QVector3D, 8> corners = box.corners();
    for (QVector3D& corner : corners) corner = origin + place(corner);
    return corners;
}

CellSpace::CellSpace(QSizeF cell, const Topology& grid, Extent size)
    : layout_(Scene::onGrid(grid, {1024, 1024}).layoutOf(size)),
      size_(size),
      unit_(float(cell.width()), float(cell.height()), float(cell.width())) {
    if (grid.kind == GridKind::Hex)
        unit_[grid.staggersColumns ? 0 : 2] *= 2 * std::numbers::inv_sqrt3_v<float>;
}

Bend CellSpace::bendOf(Point cell) const {
    if (grid().kind != GridKind::Irregular) return {};
    const QPolygonF at = layout_.outlineOf(cell);
    return {QVector2D(at[1] + at[2] - at[0] - at[3]) / 2,
            QVector2D(at[2] + at[3] - at[0] - at[1]) / 2,
            QVector2D(at[0] - at[1] + at[2] - at[3]) / unit_.x()};
}

std::array<QVector3D, 2> CellSpace::sideOf(Point cell, Direction side) const {
    const QLineF line = layout_.sideOf(cell, side);
    return {placeOf(line.p1(), cell.z), placeOf(line.p2(), cell.z)};
}

std::vector<QVector3D> CellSpace::faceOf(Point cell, Direction face) const {
    if (!isVertical(face)) {
        const auto [first, second] = sideOf(cell, face);
        const QVector3D up(0, storey(), 0);
        return {first, second, second + up, first + up};
    }
    std::vector<QVector3D> corners;
    for (const QPointF corner : layout_.outlineOf(cell))
        corners.push_back(placeOf(corner, cell.z + int(face == Direction::Up)));
    return corners;
}

std::vector<QVector3D> CellSpace::cornersOf(Point cell) const {
    std::vector<QVector3D> corners = faceOf(cell, Direction::Down);
    std::ranges::copy(faceOf(cell, Direction::Up), std::back_inserter(corners));
    return corners;
}

Bounds CellSpace::ground() const {
    const QRectF all = layout_.boundsOf({0, 0, size_.width, size_.height});
    return {placeOf(all.topLeft(), 0), placeOf(all.bottomRight(), 0)};
}

QPointF CellSpace::onPage(QVector3D place) const {
    // A ray near the horizon meets the ground very far away.
    constexpr float margin = 64;
    place /= unit_;
    return {std::clamp(place.x(), -margin, float(size_.width) + margin),
            std::clamp(place.z(), -margin, float(size_.height) + margin)};
}

Point CellSpace::cellAt(QVector3D place, int floor) const {
    return layout_.cellAt(onPage(place)) + Point{0, 0, floor};
}

Topology gridOf(CellShape shape) {
    return shape == CellShape::Square ? Topology()
                                      : Topology{GridKind::Hex, shape == CellShape::FlatHexagon};
}

}  // namespace tilewave
