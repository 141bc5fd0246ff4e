// Where Tiled's JSON differs from TMX in its names and nesting.
#pragma once

#include "core/formats/tiled/element.h"

namespace tilewave {

/// What TMX calls an item of the list with that key.
QString itemNameOf(const QString& key);

/// Takes an object whose members are shaped already. An empty list stays a child under its own
/// key, so that there is a place to add to it.
Element shapedAsTmx(Element object);

/// A tileset, or a part of one, as JSON. Its lines after the first are `depth` levels in.
QString jsonTextOf(const Element& element, int depth);

}  // namespace tilewave
