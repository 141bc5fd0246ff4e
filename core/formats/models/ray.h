// Where a ray first meets a mesh.
#pragma once

#include <optional>

#include "core/formats/models/mesh.h"

namespace tilewave {

struct Ray {
    QVector3D start;
    QVector3D way;  // of length 1

    QVector3D at(float distance) const { return start + way * distance; }
};

struct MeshHit {
    float distance;
    QVector4D colour;  // as it is shown, before lighting
};

/// Either side of a triangle stops the ray.
std::optional<MeshHit> firstHit(const Mesh& mesh, const Ray& ray);

}  // namespace tilewave
