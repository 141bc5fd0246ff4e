// A saved stamp is a small Tiled map, with a layer for each of its parts.
#pragma once

#include "core/document/stamp.h"

namespace tilewave {

/// Writes the parts that have gids, and the tilesets that they use. Throws InputError and
/// Cancelled.
void saveStamp(const QString& path, const Stamp& stamp, Job& job);

/// Throws InputError and Cancelled.
Stamp loadStamp(const QString& path, Job& job);

}  // namespace tilewave
