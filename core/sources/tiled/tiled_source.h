// Rules from Tiled's files: a Wang set, or maps as examples.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// `read` is the map at the request's location, or null to read the file. Throws InputError and
/// Cancelled.
Source loadTiled(const SourceRequest& request, Job& job, const TiledMap* read);

}  // namespace tilewave
