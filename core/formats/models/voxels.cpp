#include "core/formats/models/voxels.h"

namespace tilewave {
namespace {

/// Clears from the slice the one-colour rectangle that starts at the corner, growing it first in
/// width and then in height. Returns the opposite corner.
Point takeRectangle(Grid<QRgb>& slice, Point corner) {
    const QRgb colour = slice.at(corner);
    Point end = corner;
    while (end.x < slice.width() && slice.at(end) == colour) ++end.x;
    for (const int width = end.x - corner.x; end.y < slice.height(); ++end.y) {
        QRgb* row = &slice.at({corner.x, end.y});
        if (std::count(row, row + width, colour) != width) break;
        std::fill_n(row, width, 0);
    }
    return end;
}

void addFaces(MeshPart& part, const Voxels& voxels, Direction side, int layer,
              const std::function<void()>& spend) {
    const Extent size = voxels.extent();
    const std::size_t axis = axisOf(side);
    const auto pointAt = [&](int u, int v, int along) {
        Point point;
        point[axis] = along;
        point[(axis + 1) % 3] = u;
        point[(axis + 2) % 3] = v;
        return point;
    };
    const auto corner = [&](int u, int v) {
        const Point point = pointAt(u, v, layer + int(isForward(side)));
        return QVector3D(float(point.x) - float(size.width) / 2, float(point.z),
                         float(point.y) - float(size.height) / 2);
    };
    Grid<QRgb> slice({size[(axis + 1) % 3], size[(axis + 2) % 3]});
    forEachPoint(slice.extent(), [&](Point at) {
        const Point voxel = pointAt(at.x, at.y, layer);
        const Point next = voxel + stepTowards(side);
        if (!size.contains(next) || voxels.at(next) == 0) slice.at(at) = voxels.at(voxel);
    });
    forEachPoint(slice.extent(), [&](Point at) {
        const QRgb colour = slice.at(at);
        if (colour == 0) return;
        spend();
        const Point end = takeRectangle(slice, at);
        std::array corners = {corner(at.x, at.y), corner(end.x, at.y), corner(end.x, end.y),
                              corner(at.x, end.y)};
        if (isForward(side)) std::ranges::reverse(corners);
        part.addPolygon(corners, colour);
    });
}

}  // namespace

Mesh meshOf(const Voxels& voxels, const std::function<void()>& spend) {
    MeshPart part{{.name = "voxels"}};
    for (const Direction side : cubeSides)
        for (int layer = 0; layer < voxels.extent()[axisOf(side)]; ++layer)
            addFaces(part, voxels, side, layer, spend);
    return part.indices.empty() ? Mesh() : Mesh{std::move(part)};
}

}  // namespace tilewave
