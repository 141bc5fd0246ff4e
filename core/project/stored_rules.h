// The rules as a project holds them. They are stored whole, so that a project opens, and gives the
// same maps, when the file that they came from has changed or gone. Only the art is read afresh.
#pragma once

#include "core/document/generator.h"
#include "core/project/stored_request.h"

namespace tilewave {

/// "source", "tiles", "states", "weightEdits" and "pairEdits". `folder` is the project's.
JsonMembers storedRulesOf(const Generator& generator, const QDir& folder);

/// A project with those rules and nothing else. Throws InputError and Cancelled.
Generator readStoredRules(const JsonField& root, const QDir& folder, Job& job);

/// `stored` with the art of `found`, and with its place as where the rules came from.
Source withArtOf(Source stored, const Source& found);

}  // namespace tilewave
