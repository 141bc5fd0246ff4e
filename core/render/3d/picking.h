// What a ray meets in a 3D map.
#pragma once

#include "core/formats/models/ray.h"
#include "core/render/3d/painter_3d.h"

namespace tilewave {

struct MapHit {
    Point cell;
    float distance;
};

/// The first of the placed shapes that the ray meets.
std::optional<MapHit> firstHit(const Art3d& art, const CellSpace& space,
                               const std::vector<Placement>& placements, const Ray& ray);

}  // namespace tilewave
