// The parts of a layer as a project file holds them.
#pragma once

#include <QDir>

#include "core/document/layer.h"
#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/files/output_file.h"

namespace tilewave {

/// Its name, kind, depth and style.
JsonMembers storedNodeOf(const LayerNode& node);
/// Throws InputError.
LayerNode readStoredNode(const JsonField& object);

/// Writes the members "landSheet", "water" and "land". `folder` is the project's.
void writeLand(OutputFile& file, const Land& land, const QDir& folder, Job& job);
/// A sheet that cannot be read gets stand-ins. Throws InputError and Cancelled.
Land readLand(const JsonField& object, const QDir& folder, Job& job);

}  // namespace tilewave
