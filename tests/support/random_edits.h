// Edits of every kind, drawn at random, for property tests of history and of the project file.
#pragma once

#include "core/document/project.h"
#include "core/engine/random/random.h"

namespace tilewave::test {

/// A small project, with its map.
Project solvedProject(const SourceRequest& request);

/// The project after one edit, with a map. It is the same if the edit was refused.
Project randomlyEdited(const Project& project, Random& random);

/// All that a project holds, as text that owes nothing to the project file's writer.
QString contentOf(const Project& project);

}  // namespace tilewave::test
