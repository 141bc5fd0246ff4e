// Turns a whole Tiled map from TMX into JSON, or back. json_shape.h translates names and nesting;
// this adds what one syntax requires and the other leaves out, and refuses what would be lost.
#pragma once

#include "core/formats/tiled/markup.h"

namespace tilewave {

/// The map in the syntax that it is not in. Only the comments of a TMX file are left behind. Throws
/// InputError and Cancelled.
QByteArray convertedMap(const Markup& map, Job& job);

/// A map, or a part of one, with what readers of that syntax expect. Throws InputError.
Element completed(Element element, Syntax syntax);

}  // namespace tilewave
