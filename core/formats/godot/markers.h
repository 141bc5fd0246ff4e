// Objects as Marker2D nodes. What a marker has no property for is kept in its metadata.
#pragma once

#include "core/formats/godot/resource_file.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

/// Keys and their values as text, in the order in which they are written.
using GodotLines = std::vector<std::pair<QString, QString>>;

/// `path` is the node's, and gives it its id unless it has one. Throws InputError.
MapObject objectOfMarker(const GodotSection& marker, const QString& path, const Scene& scene);

/// The values of a marker called `name` that stands for the object.
GodotLines markerLinesOf(const MapObject& object, const QString& name, const Scene& scene);

/// A property's value as Godot writes one of its type.
QString godotValueOf(const Property& property);

/// The text without the characters that the name of a node may not have.
QString nodeNameOf(QString text);

}  // namespace tilewave
