#include "core/render/3d/painter_3d.h"

#include <cfloat>

#include <QPainter>
#include <QtMath>

#include "core/files/pixels.h"

namespace tilewave {

QRectF pixelsOfBox(const std::array<QVector3D, 8>& box, const QMatrix4x4& view, QSize picture) {
    QPolygonF corners;
    for (const QVector3D corner : box)
        if (const QVector4D seen = view * QVector4D(corner, 1); seen.w() >= Camera::nearest)
            corners << seen.toVector2DAffine().toPointF();
    const bool reachesTheEye = !corners.isEmpty() && std::size_t(corners.size()) < box.size();
    return reachesTheEye ? QRectF({}, picture) : corners.boundingRect().adjusted(-1, -1, 1, 1);
}

std::vector<Placement> placementsOf(const Art3d& art, const TileMap& map, int floors) {
    std::vector<Placement> placements;
    forEachPoint(
        {map.width(), map.height(), std::min(floors, map.extent().depth)}, [&](Point cell) {
            if (const TileId tile = map.at(cell); tile != TileId::None && !art.isEmpty(tile))
                placements.push_back({cell, tile});
        });
    return placements;
}

std::array<QVector3D, 8> cornersOf(const Art3d& art, const CellSpace& space, Placement placed) {
    return space.bendOf(placed.cell)
        .cornersOf(art.boundsOf(placed.tile), space.positionOf(placed.cell));
}

std::vector<QVector3D> outlineOf(const Art3d& art, const CellSpace& space,
                                 const std::vector<Placement>& placements) {
    const auto ground = space.ground().corners();
    std::vector<QVector3D> points(ground.begin(), ground.end());
    for (const Placement placed : placements)
        std::ranges::copy(cornersOf(art, space, placed), std::back_inserter(points));
    return points;
}

Painter3d::Painter3d(const Art3d& art, const CellSpace& space,
                     const std::vector<Placement>& placements, const Shot3d& shot, const Job& job)
    : art_(art), space_(space) {
    const QMatrix4x4 toPixels = shot.camera.matrixFor(shot.size);
    toSamples_.scale(Rasterizer::samples);
    toSamples_ *= toPixels;
    QMatrix4x4 unmoved = toSamples_;
    unmoved.setColumn(3, {0, 0, 0, 1});
    const bool looksAlike = shot.camera.lens == 0 && space.grid().kind != GridKind::Irregular;
    Bounds all = space.ground();
    for (const Placement placed : placements) {
        if (looksAlike && !facets_.contains(placed.tile))
            facets_[placed.tile] =
                facetsOf(art.shapeOf(placed.tile).mesh, art.poseOf(placed.tile), unmoved);
        const std::array<QVector3D, 8> corners = cornersOf(art, space, placed);
        for (const QVector3D corner : corners) all.add(corner);
        copies_.push_back({placed, toSamples_.map(space.positionOf(placed.cell)),
                           pixelsOfBox(corners, toPixels, shot.size)});
    }
    // What is nearest goes first, so that most of what it hides is never shaded.
    std::ranges::stable_sort(copies_, std::greater(),
                             [](const Copy& copy) { return copy.origin.z(); });
    if (!shot.hasShadows) return;
    const Shot3d fromSun = shotFromSun(all, Lighting::shadowMapSide / Rasterizer::samples);
    const Painter3d sun(art, space, placements, fromSun);
    sunDepths_ = sun.rasterize({{}, fromSun.size}, job);
    toSun_ = sun.toSamples_ * toSamples_.inverted();
}

Rasterizer Painter3d::rasterize(const QRect& pixels, const Job& job) const {
    Rasterizer rasterizer(pixels);
    for (const auto& [placed, origin, covered] : copies_) {
        if (!covered.intersects(pixels)) continue;
        job.checkpoint();
        if (facets_.empty())
            rasterizer.fill(facetsOf(art_.meshAt(placed.tile, space_, placed.cell), {}, toSamples_),
                            {});
        else
            rasterizer.fill(facets_.at(placed.tile), origin);
    }
    return rasterizer;
}

QImage Painter3d::render(const QRect& pixels, const Job& job) const {
    Rasterizer rasterizer = rasterize(pixels, job);
    if (sunDepths_)
        rasterizer.shade([this](QVector3D sample) {
            const QVector3D lit = toSun_.map(sample);
            return sunDepths_->depthAt({qFloor(lit.x()), qFloor(lit.y())}) >
                   lit.z() + Lighting::shadowSlack;
        });
    return rasterizer.picture();
}

QImage pictureOfCells(const Art3d& art, const std::vector<Placement>& placements, QSize size) {
    const CellSpace space = art.space();
    std::vector<QVector3D> points = outlineOf(art, space, placements);
    for (const Placement placed : placements)
        std::ranges::copy(space.cornersOf(placed.cell), std::back_inserter(points));
    const Camera camera = Camera().fittedTo(points, size, 1);
    QImage picture = transparent(size.width(), size.height());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 150, 90));
    for (const Placement placed : placements.size() <= 2 ? placements : std::vector<Placement>())
        painter.drawLines(edgesOf(space, placed.cell, camera.matrixFor(size)));
    painter.drawImage(0, 0,
                      Painter3d(art, space, placements, {camera, size}).render(picture.rect()));
    painter.end();
    return picture;
}

QImage pictureOf3dMap(const Art3d& art, const TileMap& map, const Topology& grid, QSize size,
                      const Job& job) {
    const CellSpace space = art.spaceOn(grid, map.extent());
    const std::vector<Placement> placements = placementsOf(art, map);
    const Camera camera = Camera().fittedTo(outlineOf(art, space, placements), size, 1);
    return Painter3d(art, space, placements, {camera, size}).render({{}, size}, job);
}

void addSeenLine(QList<QLineF>& lines, const QMatrix4x4& view, QVector3D from, QVector3D to) {
    const QVector4D first = view * QVector4D(from, 1);
    const QVector4D second = view * QVector4D(to, 1);
    if (std::min(first.w(), second.w()) >= Camera::nearest)
        lines << QLineF(first.toVector2DAffine().toPointF(), second.toVector2DAffine().toPointF());
}

QList<QLineF> edgesOf(const CellSpace& space, Point cell, const QMatrix4x4& view) {
    const QVector3D up(0, space.storey(), 0);
    QList<QLineF> lines;
    for (const Direction side : sidesOf(space.grid().shape())) {
        const auto [from, to] = space.sideOf(cell, side);
        addSeenLine(lines, view, from, to);
        addSeenLine(lines, view, from + up, to + up);
        addSeenLine(lines, view, from, from + up);
    }
    return lines;
}

}  // namespace tilewave
