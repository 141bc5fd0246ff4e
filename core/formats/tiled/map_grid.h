// The attributes of a Tiled map that say what shape its cells have, and how they are laid out.
#pragma once

#include "core/formats/tiled/element.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

/// Reads the cells' size and layout into the scene, counted from Tiled's cell 0, 0. Throws
/// InputError.
void readMapGrid(const Element& map, Scene& scene);

QString orientationOf(const Topology& topology);

/// "odd" or "even".
QString staggerIndexOf(const Topology& topology);

/// Sets the attributes that only staggered and hexagonal maps have.
void writeStagger(Element& map, const Scene& scene);

}  // namespace tilewave
