// Rules from Tiled's files: a Wang set, or maps as examples.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// As loadSource().
Source loadTiled(const SourceRequest& request, Job& job, const TiledMap* read);

}  // namespace tilewave
