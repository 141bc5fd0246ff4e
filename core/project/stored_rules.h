// The rules as a project holds them. They are stored whole, so that a project opens, and gives the
// same maps, when the file that they came from has changed or gone. Only the art is read afresh.
#pragma once

#include "core/document/generator.h"
#include "core/project/stored_request.h"

namespace tilewave {

/// The members "source", "tiles", "states", "weightEdits", "pairEdits" and perhaps "rim". `folder`
/// is the project's.
JsonMembers storedRulesOf(const Generator& generator, const QDir& folder);

/// A generator with the stored rules and default settings. Throws InputError and Cancelled.
Generator readStoredRules(const JsonField& root, const QDir& folder, Job& job);

/// Keeps the rules of `stored`, and takes the art, request and files of the freshly loaded `found`.
/// Returns `found` itself if its rules are the same.
Source withArtOf(Source stored, const Source& found);

}  // namespace tilewave
