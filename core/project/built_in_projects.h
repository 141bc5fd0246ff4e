// The projects that come with the program. They are made only of what a user can make in the
// editor.
#pragma once

#include "core/document/project.h"

namespace tilewave {

QStringList builtInProjectNames();
/// Translated, and in the same order.
QStringList builtInProjectTitles();

/// Its ground has no map yet. Throws Cancelled.
Project builtInProject(const QString& name, Job& job);

/// What the editor opens on: the island by Wave Function Collapse alone, with no guide.
Project firstProject();

}  // namespace tilewave
