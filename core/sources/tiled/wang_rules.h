// A Wang set as rules. A tile's weight is its probability times that of each of its colours.
#pragma once

#include "core/formats/tiled/palette.h"
#include "core/sources/source.h"

namespace tilewave {

/// A different name for each colour of the set, from colour 0.
QStringList terrainNamesOf(const WangSet& set);

/// The names of all the Wang sets, with a number added to any name that repeats.
QStringList wangSetNames(const TilesetList& tilesets);

/// Compiles the requested Wang set among the palette's tilesets, and narrows the palette to that
/// set and the model's tiles. Throws InputError.
Model compileWangSet(const SourceRequest& request, Palette& palette, QStringList& warnings);

}  // namespace tilewave
