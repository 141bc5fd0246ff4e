// Tiled maps as examples. What a cell has in all the chosen layers is one tile, so a tree stays on
// the ground that it stood on.
#pragma once

#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/sources/source.h"

namespace tilewave {

/// `first` is the map at the request's location, and the palette starts with its scene. Throws
/// InputError and Cancelled.
Model learnExampleMaps(const SourceRequest& request, const TiledMap& first, Palette& palette,
                       QStringList& warnings, Job& job);

}  // namespace tilewave
