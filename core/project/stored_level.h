// A level as a project holds it: the path of its map, and the edits that the map does not have yet.
// They are made again to the map as it is when the project is opened.
#pragma once

#include "core/document/level.h"
#include "core/project/stored_request.h"

namespace tilewave {

/// `folder` is the project's.
std::string storedLevelOf(const Level& level, const QDir& folder);

/// Throws InputError and Cancelled.
Level readStoredLevel(const JsonField& field, const QDir& folder, Job& job);

}  // namespace tilewave
