#include "core/formats/models/triangulation.h"

#include <numeric>

namespace tilewave {

/// Clips ears: a corner that is convex, and whose triangle holds no other corner.
std::vector<std::size_t> triangulated(std::span<const Vertex> corners) {
    const auto at = [&](std::size_t i) { return corners[i].position - corners[0].position; };
    QVector3D normal;
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += QVector3D::crossProduct(at(i - 1), at(i));
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return QVector3D::dotProduct(QVector3D::crossProduct(at(b) - at(a), at(c) - at(a)), normal);
    };
    // A convex quad is cut along its shorter diagonal.
    if (corners.size() == 4 &&
        std::min({turn(0, 1, 2), turn(1, 2, 3), turn(2, 3, 0), turn(3, 0, 1)}) >= 0)
        return at(2).lengthSquared() < (corners[3].position - corners[1].position).lengthSquared()
                   ? std::vector<std::size_t>{0, 1, 2, 0, 2, 3}
                   : std::vector<std::size_t>{0, 1, 3, 1, 2, 3};
    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    const auto isEar = [&] {
        const std::size_t a = left[0];
        const std::size_t b = left[1];
        const std::size_t c = left[2];
        return turn(a, b, c) > 0 &&
               std::none_of(left.begin() + 3, left.end(), [&](std::size_t other) {
                   return at(other) != at(a) && at(other) != at(c) && turn(a, b, other) >= 0 &&
                          turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
               });
    };
    std::vector<std::size_t> triangles;
    while (left.size() >= 3) {
        // A face that crosses itself may have no ear, and is then cut where it stands.
        for (std::size_t tries = 0; left.size() > 3 && tries < left.size() && !isEar(); ++tries)
            std::ranges::rotate(left, left.begin() + 1);
        triangles.insert(triangles.end(), left.begin(), left.begin() + 3);
        left.erase(left.begin() + 1);
    }
    return triangles;
}

}  // namespace tilewave
