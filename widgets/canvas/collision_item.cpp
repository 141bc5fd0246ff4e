#include "widgets/canvas/collision_item.h"

#include <QPainter>

#include "core/formats/tiled/tile_notes.h"

namespace tilewave {

void CollisionItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    constexpr qreal smallestCell = 3;  // logical pixels
    const Project& project = document_.shown();
    if (!project.tiled || geometry().cellPixels() < smallestCell * ratio) return;
    if (std::exchange(scene_, project.tiled->scene) != scene_) solids_.clear();

    const QColor tint(255, 40, 60, 115);
    const double zoom = geometry().cellPixels() / scene_.grid.width();
    const int reach = scene_.overhang() / std::min(scene_.grid.width(), scene_.grid.height());
    const QRect near = cells.adjusted(-reach - 1, -reach, reach, reach + 1) & allCells();
    std::vector<std::pair<GidCells, bool>> layers;
    for (const Layer& layer : project.layers)
        if (layer.gids) layers.emplace_back(*layer.gids, isCollisionLayer(layer.title()));
    forEachPoint({near.width(), near.height()}, [&](Point step) {
        const Point cell = step + Point{near.x(), near.y()};
        for (const auto& [gids, isSolid] : layers) {
            const Gid gid = gids.at(cell);
            if (gid == 0) continue;
            if (isSolid) return geometry().fillCell(painter, cell, tint);
            if (!solids_.contains(gid)) solids_[gid] = collisionOf(gid, scene_);
            const QPoint corner = geometry().cornerOf(cell);
            if (const QPainterPath& solid = solids_[gid]; !solid.isEmpty())
                painter.fillPath(
                    QTransform::fromTranslate(corner.x(), corner.y()).scale(zoom, zoom).map(solid),
                    tint);
        }
    });
}

}  // namespace tilewave
