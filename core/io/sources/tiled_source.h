// Rules from Tiled's files: a Wang set, or maps as examples.
#pragma once

#include "core/io/sources/source.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Source loadTiled(const SourceRequest& request, Job& job);

}  // namespace tilewave
