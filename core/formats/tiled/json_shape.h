// Where Tiled's JSON differs from TMX in its names and nesting.
#pragma once

#include "core/formats/tiled/element.h"

namespace tilewave {

/// What TMX calls an item of the list with that key.
QString itemNameOf(const QString& key);

/// Gives a parsed object, and all that is in it, the names and nesting of TMX. An empty list stays
/// a child under its own key, so that there is a place to add to it.
Element shapedAsTmx(Element object);

/// Whether JSON holds the child in a list, and so has room for others of its name.
bool isJsonListItem(const Element& parent, const Element& child);

/// An attribute's value as JSON: a flag, a number, a list or a string, according to its key.
QString jsonValueOf(const QString& key, const QString& value);

/// The element as JSON. Its lines after the first are `depth` levels in.
QString jsonTextOf(const Element& element, int depth);

}  // namespace tilewave
