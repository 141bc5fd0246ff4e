#include "core/render/3d/camera.h"

namespace tilewave {

QMatrix4x4 Camera::matrixFor(QSizeF picture) const {
    QMatrix4x4 matrix;
    matrix.translate(float(picture.width()) / 2, float(picture.height()) / 2);
    matrix.scale(scale, -scale, scale);
    matrix.rotate(pitch, 1, 0, 0);
    matrix.rotate(-yaw, 0, 1, 0);
    matrix.translate(-target);
    return matrix;
}

Camera Camera::fittedTo(std::span<const QVector3D> points, QSizeF picture, float margin) const {
    const QMatrix4x4 turn = Camera{yaw, pitch}.matrixFor({0, 0});
    Bounds seen{turn.map(points.front()), turn.map(points.front())};
    for (const QVector3D point : points) seen.add(turn.map(point));
    const auto room = [margin](qreal length) { return std::max(1.0F, float(length) - 2 * margin); };
    return {yaw, pitch, turn.inverted().map(seen.centre()),
            std::min(room(picture.width()) / seen.size().x(),
                     room(picture.height()) / seen.size().y())};
}

}  // namespace tilewave
