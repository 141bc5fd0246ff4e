// The cells of the tile layers of a map that has an original, as they go in the original's text.
#pragma once

#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// Whether the original is finite and has grown, shrunk or moved. An infinite map has no edges, so
/// its cells and objects keep their coordinates.
bool isResized(const TiledContent& content);

/// The changes that give one of the original's tile layers these cells. Throws InputError and
/// Cancelled.
std::vector<Splice> cellSplicesOf(const TiledContent& content, std::size_t layer,
                                  const GidCells& cells, Job& job);

/// The <data> of a new layer, which is encoded as the original's lowest tile layer is.
Element dataElementOf(const TiledContent& content, const GidCells& cells);

}  // namespace tilewave
