#include "core/formats/tiled/object_geometry.h"

#include <algorithm>
#include <cmath>

namespace tilewave {

QTransform transformOf(const MapObject& object, const Scene& scene) {
    // On an isometric map, an object turns on the screen, and a tile or a text also stands upright
    // there.
    const bool isUpright = object->shape == ObjectShape::Tile || object->shape == ObjectShape::Text;
    return (isUpright ? QTransform() : scene.projection()) * QTransform().rotate(object->rotation) *
           scene.projection().inverted() *
           QTransform::fromTranslate(object->position.x(), object->position.y());
}

QRectF boxOf(const MapObject& object, const Scene& scene) {
    const auto [entry, id] = scene.tilesets.find(object->gid);
    if (entry == nullptr) return {{}, object->size};
    return entry->set->objectBoxOf(id, object->size, scene.topology.kind == GridKind::Isometric);
}

QPainterPath outlineOf(const MapObject& object, const Scene& scene) {
    QPainterPath path;
    switch (object->shape) {
    case ObjectShape::Point: path.moveTo(0, 0); break;
    case ObjectShape::Ellipse: path.addEllipse(boxOf(object, scene)); break;
    case ObjectShape::Polygon:
    case ObjectShape::Polyline: path.addPolygon(object->points); break;
    case ObjectShape::Rectangle:
    case ObjectShape::Text:
    case ObjectShape::Tile: path.addRect(boxOf(object, scene)); break;
    }
    if (object->shape == ObjectShape::Polygon) path.closeSubpath();
    return transformOf(object, scene).map(path);
}

std::optional<QPointF> gripOf(const MapObject& object, const Scene& scene) {
    if (object->shape == ObjectShape::Point || !object->points.isEmpty()) return std::nullopt;
    return transformOf(object, scene).map(boxOf(object, scene).bottomRight());
}

void moveGrip(MapObject& object, QPointF to, const Scene& scene) {
    const QTransform transform = transformOf(object, scene);
    const QPointF corner = boxOf(object, scene).topLeft();
    const QPointF size = transform.inverted().map(to) - corner;
    object.setNumber("width", std::max(1.0, std::round(size.x())));
    object.setNumber("height", std::max(1.0, std::round(size.y())));
    object.moveBy(transform.map(corner) - transform.map(boxOf(object, scene).topLeft()));
}

}  // namespace tilewave
