// A SourceRequest as the "source" object of a project file.
#pragma once

#include <QDir>

#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/sources/source.h"

namespace tilewave {

/// Paths are written relative to `folder`, which is the project's.
JsonMembers storedRequestOf(const SourceRequest& request, const QDir& folder);

/// Throws InputError.
SourceRequest readStoredRequest(const JsonField& source, const QDir& folder);

/// A path as a JSON string, relative to the project's folder.
std::string storedPath(const QString& path, const QDir& folder);
/// The absolute path that a field names relative to the project's folder.
QString readPath(const JsonField& field, const QDir& folder);

}  // namespace tilewave
