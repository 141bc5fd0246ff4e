// The rules as a project holds them. They are stored whole, so that a project opens, and gives the
// same maps, when the file that they came from has changed or gone. Only the art is read afresh.
#pragma once

#include <QDir>

#include "core/io/json_field.h"
#include "core/io/json_text.h"
#include "core/io/project/project.h"

namespace tilewave {

/// "source", "tiles", "states", "weightEdits" and "pairEdits". `folder` is the project's.
JsonMembers storedRulesOf(const Project& project, const QDir& folder);

/// A project with those rules and nothing else. Throws InputError and Cancelled.
Project readStoredRules(const JsonField& root, const QDir& folder, Job& job);

/// `stored` with the art of `found`, and with its place as where the rules came from.
Source withArtOf(Source stored, const Source& found);

/// A path as a project holds it, and the other way round.
std::string storedPath(const QString& path, const QDir& folder);
QString readPath(const JsonField& field, const QDir& folder);

}  // namespace tilewave
