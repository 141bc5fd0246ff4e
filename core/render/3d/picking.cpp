#include "core/render/3d/picking.h"

namespace tilewave {

std::optional<MapHit> firstHit(const Art3d& art, const CellSpace& space,
                               const std::vector<Placement>& placements, const Ray& ray) {
    // Only shapes whose bounding balls the ray passes through are looked at, from the nearest on.
    std::multimap<float, Placement> near;
    for (const Placement placed : placements) {
        const std::array<QVector3D, 8> corners = cornersOf(art, space, placed);
        Bounds box{corners[0], corners[0]};
        for (const QVector3D corner : corners) box.add(corner);
        const float radius = box.size().length() / 2;
        const float along = QVector3D::dotProduct(box.centre() - ray.start, ray.way);
        if (along > -radius && ray.at(along).distanceToPoint(box.centre()) <= radius)
            near.emplace(along - radius, placed);
    }
    std::optional<MapHit> first;
    for (const auto& [least, placed] : near) {
        if (first && first->distance < least) break;
        const auto hit = firstHit(art.meshAt(placed.tile, space, placed.cell), ray);
        if (hit && (!first || hit->distance < first->distance))
            first = {placed.cell, hit->distance};
    }
    return first;
}

}  // namespace tilewave
