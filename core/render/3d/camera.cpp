#include "core/render/3d/camera.h"

#include <QtMath>

namespace tilewave {

QMatrix4x4 Camera::matrixFor(QSizeF picture) const {
    QMatrix4x4 matrix;
    matrix.translate(float(picture.width()) / 2, float(picture.height()) / 2);
    matrix.scale(scale, -scale, scale);
    if (lens > 0) {
        QMatrix4x4 perspective;
        perspective(3, 2) = -scale / (lens * float(picture.height()));
        matrix *= perspective;
    }
    matrix.rotate(pitch, 1, 0, 0);
    matrix.rotate(-yaw, 0, 1, 0);
    matrix.translate(-target);
    return matrix;
}

Ray Camera::rayThrough(QPointF pixel, QSizeF picture, float reach) const {
    const QMatrix4x4 back = Camera{yaw, pitch, target, scale}.matrixFor(picture).inverted();
    const QVector3D seen = back.map(QVector3D(pixel));
    const QVector3D out = back.mapVector({0, 0, 1}).normalized();
    if (lens == 0) return {seen + out * reach, -out};
    const QVector3D eye = target + out * lens * float(picture.height()) / scale;
    return {eye, (seen - eye).normalized()};
}

Camera Camera::fittedTo(std::span<const QVector3D> points, QSizeF picture, float margin) const {
    const QMatrix4x4 turn = Camera{yaw, pitch}.matrixFor({0, 0});
    Bounds seen{turn.map(points.front()), turn.map(points.front())};
    for (const QVector3D point : points) seen.add(turn.map(point));
    const auto room = [margin](qreal length) { return std::max(1.0F, float(length) - 2 * margin); };
    Camera fitted{
        yaw, pitch, turn.inverted().map(seen.centre()),
        std::min(room(picture.width()) / seen.size().x(), room(picture.height()) / seen.size().y()),
        lens};
    if (lens == 0) return fitted;
    // What is nearer than the target looks larger.
    const float focus = lens * float(picture.height());
    for (const QVector3D point : points) {
        const QVector3D from = turn.map(point) - seen.centre();
        const float spread = 2 * std::max(std::abs(from.x()) / room(picture.width()),
                                          std::abs(from.y()) / room(picture.height()));
        fitted.scale = 1 / std::max(1 / fitted.scale, spread + from.z() / focus);
    }
    return fitted;
}

Shot3d shotFromSun(const Bounds& box, int side) {
    const QVector3D sun = Lighting::sun.normalized();
    const Camera camera{qRadiansToDegrees(std::atan2(sun.x(), sun.z())),
                        qRadiansToDegrees(std::asin(sun.y()))};
    return {camera.fittedTo(box.corners(), QSizeF(side, side), 2), {side, side}};
}

}  // namespace tilewave
