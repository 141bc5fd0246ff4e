// The .wfc format, as docs/formats.md describes it.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// Throws InputError and Cancelled.
Source loadWfc(const SourceRequest& request, Job& job);

}  // namespace tilewave
