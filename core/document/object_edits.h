// Finds and changes the objects of a layer. Objects go by their positions in its list.
#pragma once

#include "core/document/layer_edits.h"

namespace tilewave {

/// Where the layer's first pixel lies in the map.
QPointF objectOriginOf(const Project& project, LayerId id);

/// The visible objects that touch an area of the layer's pixels. The smallest comes first, since a
/// large one would otherwise hide it from a click. A point's marker stands that many pixels above
/// it.
QList<qsizetype> objectsIn(const Project& project, LayerId id, const QRectF& area,
                           double markerHeight = 0);

/// It is refused if the layer is locked, or is not an object layer.
Edited editObjects(Project project, LayerId id, const std::function<void(MapObjects&)>& edit);

/// Gives the objects new ids, and their tiles, which are those of `tilesets`, this map's numbers.
Edited withObjects(Project project, LayerId id, const MapObjects& objects,
                   const TilesetList& tilesets);

/// An id that no object of the map has had. Throws InputError if none is left.
int unusedObjectId(const Project& project);

/// Gives the object's tile, if it has one of its own, its number in `to`.
void adoptTileOf(MapObject& object, const TilesetList& from, TilesetList& to);

}  // namespace tilewave
