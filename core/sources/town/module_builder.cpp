#include "core/sources/town/module_builder.h"

#include <numeric>

#include <QtMath>

namespace tilewave {

void ModuleBuilder::turned(int turns, const std::function<void()>& build) {
    const QMatrix4x4 before = std::exchange(matrix_, matrix_ * matrixOf(turns));
    build();
    matrix_ = before;
}

void ModuleBuilder::moved(QVector3D by, const std::function<void()>& build) {
    const QMatrix4x4 before = matrix_;
    matrix_.translate(by);
    build();
    matrix_ = before;
}

void ModuleBuilder::face(Ring corners, QVector3D inside, QRgb colour) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() < 3) return;
    if (QVector3D::dotProduct(
            QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]),
            corners[0] - inside) < 0)
        std::ranges::reverse(corners);
    for (QVector3D& corner : corners) corner = matrix_.map(corner);
    part_.addPolygon(corners, colour);
}

void ModuleBuilder::loft(const Ring& first, const Ring& second, QRgb colour) {
    const std::size_t count = first.size();
    const QVector3D middle =
        std::accumulate(first.begin(), first.end(),
                        std::accumulate(second.begin(), second.end(), QVector3D())) /
        float(2 * count);
    face(first, middle, colour);
    face(second, middle, colour);
    for (std::size_t i = 0; i < count; ++i)
        face({first[i], first[(i + 1) % count], second[(i + 1) % count], second[i]}, middle,
             colour);
}

void ModuleBuilder::box(QVector3D low, QVector3D high, QRgb colour) {
    prism({{low.x(), low.y()}, {high.x(), low.y()}, {high.x(), high.y()}, {low.x(), high.y()}},
          low.z(), high.z(), colour);
}

void ModuleBuilder::prism(const std::vector<QVector2D>& outline, float back, float front,
                          QRgb colour) {
    std::array<Ring, 2> ends;
    for (const QVector2D corner : outline) {
        ends[0].emplace_back(corner, back);
        ends[1].emplace_back(corner, front);
    }
    loft(ends[0], ends[1], colour);
}

void ModuleBuilder::frustum(int sides, float lowRadius, float highRadius, float bottom, float top,
                            QRgb colour) {
    // Rounded, since sin() differs between processors and these numbers are exported.
    const auto reach = [&](double along) {
        return float(std::round(along / std::cos(M_PI / sides) * 4096) / 4096);
    };
    std::array<Ring, 2> ends;
    for (int i = 0; i < sides; ++i) {
        const double angle = M_PI * (2 * i + 1) / sides;
        const QVector3D way(reach(std::cos(angle)), 0, reach(std::sin(angle)));
        ends[0].push_back(way * lowRadius + QVector3D(0, bottom, 0));
        ends[1].push_back(way * highRadius + QVector3D(0, top, 0));
    }
    loft(ends[0], ends[1], colour);
}

void ModuleBuilder::panel(float left, float right, float bottom, float top, float front,
                          QRgb colour) {
    face({{left, bottom, front}, {right, bottom, front}, {right, top, front}, {left, top, front}},
         {0, 0, front - 1}, colour);
}

}  // namespace tilewave
