// A Tiled map as a project file holds it: its path, its layers as they were, and the edits that it
// does not have yet. Those are made again to the map as it is when the project is opened.
#pragma once

#include <QDir>

#include "core/document/tiled_link.h"
#include "core/files/json_field.h"
#include "core/files/output_file.h"

namespace tilewave {

/// Writes the "tiled" object of a project that has a Tiled map. `folder` is the project's.
void writeStoredTiled(OutputFile& file, const Project& project, const QDir& folder, Job& job);

/// Links the layers of `project` to the map, and gives them its cells. An edit names its layer by
/// its row in the project. See TiledLink::lost for a map that cannot be read. Throws InputError and
/// Cancelled.
Project readStoredTiled(Project project, const JsonField& tiled, const QDir& folder, Job& job);
/// The map of a "level" object in a project of version 2 or 3, whose edits name their layers.
Project readStoredLevel(const JsonField& level, const QDir& folder, Job& job);

}  // namespace tilewave
