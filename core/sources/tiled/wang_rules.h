// A Wang set as rules. A tile's weight is its probability times that of each of its colours.
#pragma once

#include "core/formats/tiled/palette.h"
#include "core/sources/source.h"

namespace tilewave {

/// All different.
QStringList wangSetNames(const TilesetList& tilesets);

/// Takes a palette with the tilesets to look in, and leaves it as the model's. Throws InputError.
Model compileWangSet(const SourceRequest& request, Palette& palette, QStringList& warnings);

}  // namespace tilewave
