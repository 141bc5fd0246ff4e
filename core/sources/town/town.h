// The built-in 3D kit. The top socket of each storey encodes its shape and colour, so only a
// matching storey or roof can cover it. Only ground modules fit the bedrock, so nothing floats.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

inline const QString townName = QStringLiteral("town");

/// Throws InputError and Cancelled.
Source loadTown(const SourceRequest& request, Job& job);

}  // namespace tilewave
