// The changes to a Tiled map's text that give it other layers, cells and tilesets. Nothing else in
// it is touched.
#pragma once

#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// The splices that turn the content's original into the content, for a file in that folder.
/// Throws InputError and Cancelled.
std::vector<Splice> mapSplicesOf(const TiledContent& content, const QDir& folder, Job& job);

}  // namespace tilewave
