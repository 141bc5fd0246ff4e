// Where an object lies, in the coordinates of its layer. Scene::projection() takes those to pixels.
#pragma once

#include <optional>

#include <QPainterPath>
#include <QTransform>

#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/scene.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

/// From the object's own coordinates, which start at its position and turn with it.
QTransform transformOf(const MapObject& object, const Scene& scene);

/// The box of a rectangle, an ellipse, a text or a tile, in the object's own coordinates.
QRectF boxOf(const MapObject& object, const Scene& scene);

/// A point's outline is a path of no length.
QPainterPath outlineOf(const MapObject& object, const Scene& scene);

/// The corner that is dragged to resize the object, if its shape has a box.
std::optional<QPointF> gripOf(const MapObject& object, const Scene& scene);

/// Resizes the object so that its grip comes there, and the opposite corner stays.
void moveGrip(MapObject& object, QPointF to, const Scene& scene);

}  // namespace tilewave
