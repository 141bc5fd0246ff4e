#include "core/formats/models/ray.h"

namespace tilewave {
namespace {

/// The shares of the second and third corners at the crossing, and its distance along the ray.
std::optional<QVector3D> crossingOf(const Ray& ray, QVector3D a, QVector3D b, QVector3D c) {
    const QVector3D side = QVector3D::crossProduct(ray.way, c - a);
    const QVector3D lift = QVector3D::crossProduct(ray.start - a, b - a);
    const QVector3D found =
        QVector3D(QVector3D::dotProduct(ray.start - a, side), QVector3D::dotProduct(ray.way, lift),
                  QVector3D::dotProduct(c - a, lift)) /
        QVector3D::dotProduct(b - a, side);
    constexpr float slack = 1e-5F;  // so that no ray slips between two triangles
    const bool isInside =
        found.x() >= -slack && found.y() >= -slack && found.x() + found.y() <= 1 + slack;
    return isInside && found.z() >= 0 ? std::optional(found) : std::nullopt;
}

}  // namespace

std::optional<MeshHit> firstHit(const Mesh& mesh, const Ray& ray) {
    std::optional<MeshHit> first;
    for (const MeshPart& part : mesh) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const Vertex& a = part.vertices[part.indices[i]];
            const Vertex& b = part.vertices[part.indices[i + 1]];
            const Vertex& c = part.vertices[part.indices[i + 2]];
            const auto found = crossingOf(ray, a.position, b.position, c.position);
            if (!found || (first && first->distance <= found->z())) continue;
            first = {found->z(), displayOf(a.colour * part.material.colour)};
            if (const TextureMap& map = part.material.maps[0])
                first->colour *=
                    map.at(a.uv + (b.uv - a.uv) * found->x() + (c.uv - a.uv) * found->y());
        }
    }
    return first;
}

}  // namespace tilewave
