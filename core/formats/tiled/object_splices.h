// The changes to an object layer's text that give it other objects.
#pragma once

#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/markup.h"

namespace tilewave {

/// The object as it is written to a file of that syntax in that folder, once it has moved by
/// `shift`.
Element writtenElementOf(MapObject object, QPointF shift, const QDir& folder, Syntax syntax);

/// `saved` are the objects of the `layer` element. An object that has only other attributes keeps
/// the rest of its text, and new ones go last.
Splices objectSplicesOf(const Markup& file, const Element& layer, const MapObjects& saved,
                        const MapObjects& wanted, QPointF shift, const QDir& folder);

}  // namespace tilewave
