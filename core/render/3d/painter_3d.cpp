#include "core/render/3d/painter_3d.h"

#include <cfloat>

#include <QPainter>

#include "core/files/pixels.h"

namespace tilewave {
namespace {

QRectF rectOf(const Bounds& box, const QMatrix4x4& view) {
    QPolygonF corners;
    for (const QVector3D corner : box.corners()) corners << view.map(corner).toPointF();
    return corners.boundingRect().adjusted(-1, -1, 1, 1);
}

}  // namespace

std::vector<Placement> placementsOf(const Art3d& art, const TileMap& map, int floors) {
    std::vector<Placement> placements;
    forEachPoint(
        {map.width(), map.height(), std::min(floors, map.extent().depth)}, [&](Point cell) {
            if (const TileId tile = map.at(cell); tile != TileId::None && !art.isEmpty(tile))
                placements.push_back({cell, tile});
        });
    return placements;
}

std::vector<QVector3D> outlineOf(const Art3d& art, Extent size,
                                 const std::vector<Placement>& placements) {
    const auto ground =
        Bounds{{}, art.cellSize() * QVector3D(float(size.width), 0, float(size.height))}.corners();
    std::vector<QVector3D> points(ground.begin(), ground.end());
    for (const auto& [cell, tile] : placements)
        for (const QVector3D corner : art.boundsOf(tile).corners())
            points.push_back(art.positionOf(cell) + corner);
    return points;
}

Painter3d::Painter3d(const Art3d& art, const std::vector<Placement>& placements,
                     const Camera& camera, QSize picture) {
    const QMatrix4x4 toPixels = camera.matrixFor(picture);
    QMatrix4x4 toSamples;
    toSamples.scale(Rasterizer::samples);
    toSamples *= toPixels;
    std::map<TileId, QRectF> extents;  // round the tile's origin
    for (const auto& [cell, tile] : placements) {
        if (!facets_.contains(tile)) {
            facets_[tile] = facetsOf(art.shapeOf(tile).mesh, art.variantOf(tile), toSamples);
            extents[tile] =
                rectOf(art.boundsOf(tile), toPixels).translated(-toPixels.map(QPointF()));
        }
        const QVector3D origin = toSamples.map(art.positionOf(cell));
        copies_.push_back(
            {tile, origin, extents[tile].translated(origin.toPointF() / Rasterizer::samples)});
    }
    // What is nearest goes first, so that most of what it hides is never shaded.
    std::ranges::stable_sort(copies_, std::greater(),
                             [](const Copy& copy) { return copy.origin.z(); });
}

QImage Painter3d::render(const QRect& pixels, const Job& job) const {
    Rasterizer rasterizer(pixels);
    for (const Copy& copy : copies_) {
        if (!copy.pixels.intersects(pixels)) continue;
        job.checkpoint();
        rasterizer.fill(facets_.at(copy.tile), copy.origin);
    }
    return rasterizer.picture();
}

QImage pictureOfCells(const Art3d& art, const std::vector<Placement>& placements, QSize size) {
    std::vector<QVector3D> points = outlineOf(art, {}, placements);
    for (const Placement placed : placements)
        std::ranges::copy(art.boundsOfCell(placed.cell).corners(), std::back_inserter(points));
    const Camera camera = Camera().fittedTo(points, size, 1);
    QImage picture = transparent(size.width(), size.height());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 150, 90));
    for (const Placement placed : placements.size() <= 2 ? placements : std::vector<Placement>())
        painter.drawLines(edgesOf(art.boundsOfCell(placed.cell), camera.matrixFor(size)));
    painter.drawImage(0, 0, Painter3d(art, placements, camera, size).render(picture.rect()));
    painter.end();
    return picture;
}

QImage pictureOf3dMap(const Art3d& art, const TileMap& map, QSize size, const Job& job) {
    const std::vector<Placement> placements = placementsOf(art, map);
    const Camera camera = Camera().fittedTo(outlineOf(art, map.extent(), placements), size, 1);
    return Painter3d(art, placements, camera, size).render({{}, size}, job);
}

QList<QLineF> edgesOf(const Bounds& box, const QMatrix4x4& view) {
    const std::array<QVector3D, 8> corners = box.corners();
    QList<QLineF> lines;
    for (int corner = 0; corner < 8; ++corner)
        for (const int bit : {1, 2, 4})
            if ((corner & bit) == 0)
                lines << QLineF(view.map(corners[corner]).toPointF(),
                                view.map(corners[corner | bit]).toPointF());
    return lines;
}

std::optional<Point> cellUnder(const Art3d& art, const TileMap& map, const QMatrix4x4& view,
                               QPointF pixel) {
    std::optional<Point> nearest;
    float depth = -FLT_MAX;
    for (const Placement placed : placementsOf(art, map)) {
        QMatrix4x4 moved = view;
        moved.translate(art.positionOf(placed.cell));
        if (!rectOf(art.boundsOf(placed.tile), moved).contains(pixel)) continue;
        const QVector3D origin = moved.map(QVector3D());
        for (const Facet& facet :
             facetsOf(art.shapeOf(placed.tile).mesh, art.variantOf(placed.tile), view)) {
            const std::optional<float> own = facet.depthAt(pixel - origin.toPointF());
            if (!own || *own + origin.z() <= depth) continue;
            depth = *own + origin.z();
            nearest = placed.cell;
        }
    }
    return nearest;
}

}  // namespace tilewave
