#include "core/formats/tiled/object_geometry.h"

#include <algorithm>
#include <cmath>

namespace tilewave {

QTransform transformOf(const MapObject& object) {
    return QTransform::fromTranslate(object->position.x(), object->position.y())
        .rotate(object->rotation);
}

QRectF boxOf(const MapObject& object, const TilesetList& tilesets) {
    const auto [entry, id] = tilesets.find(object->gid);
    if (entry == nullptr) return {{}, object->size};
    return entry->set->objectBoxOf(id, object->size);
}

QPainterPath outlineOf(const MapObject& object, const TilesetList& tilesets) {
    QPainterPath path;
    switch (object->shape) {
    case ObjectShape::Point: path.moveTo(0, 0); break;
    case ObjectShape::Ellipse: path.addEllipse(boxOf(object, tilesets)); break;
    case ObjectShape::Polygon:
    case ObjectShape::Polyline: path.addPolygon(object->points); break;
    case ObjectShape::Rectangle:
    case ObjectShape::Text:
    case ObjectShape::Tile: path.addRect(boxOf(object, tilesets)); break;
    }
    if (object->shape == ObjectShape::Polygon) path.closeSubpath();
    return transformOf(object).map(path);
}

std::optional<QPointF> gripOf(const MapObject& object, const TilesetList& tilesets) {
    if (object->shape == ObjectShape::Point || !object->points.isEmpty()) return std::nullopt;
    return transformOf(object).map(boxOf(object, tilesets).bottomRight());
}

void moveGrip(MapObject& object, QPointF to, const TilesetList& tilesets) {
    const QTransform transform = transformOf(object);
    const QPointF corner = boxOf(object, tilesets).topLeft();
    const QPointF size = transform.inverted().map(to) - corner;
    object.setNumber("width", std::max(1.0, std::round(size.x())));
    object.setNumber("height", std::max(1.0, std::round(size.y())));
    object.moveBy(transform.map(corner) - transform.map(boxOf(object, tilesets).topLeft()));
}

}  // namespace tilewave
