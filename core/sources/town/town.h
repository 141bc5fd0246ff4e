// The built-in kit. Every floor of a house has a socket for its shape and its colour on top, so
// each is covered by another or by a roof. Only the ground modules fit the bedrock, so nothing
// floats.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

inline const QString townName = QStringLiteral("town");

/// Throws InputError and Cancelled.
Source loadTown(const SourceRequest& request, Job& job);

}  // namespace tilewave
