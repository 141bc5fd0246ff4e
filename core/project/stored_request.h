// Where a project's rules came from and how they were made, as its "source" holds it.
#pragma once

#include <QDir>

#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/sources/source.h"

namespace tilewave {

/// `folder` is the project's.
JsonMembers storedRequestOf(const SourceRequest& request, const QDir& folder);

/// Throws InputError.
SourceRequest readStoredRequest(const JsonField& source, const QDir& folder);

/// A path as a project holds it, and the other way round.
std::string storedPath(const QString& path, const QDir& folder);
QString readPath(const JsonField& field, const QDir& folder);

}  // namespace tilewave
