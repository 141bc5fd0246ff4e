// A .vox file as an example. Each of its colours is a cube, and the rest is the empty module.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Source loadVoxExample(const SourceRequest& request, Job& job);

}  // namespace tilewave
