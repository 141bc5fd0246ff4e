// Reads projects of versions 1 to 3. Each held a generated map, a land and perhaps a Tiled level,
// all of their own sizes, and a mode that said which one was shown and exported.
#pragma once

#include <QDir>

#include "core/document/project.h"
#include "core/files/json_field.h"

namespace tilewave {

/// Each part becomes layers. The part that the mode named is the map, so that the project exports
/// what it did, and the other parts are set aside unless they are untouched. Throws InputError and
/// Cancelled.
Project migratedProject(const JsonField& root, const QDir& folder, Job& job);

}  // namespace tilewave
