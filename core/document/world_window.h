// A project as a window on an endless world, as the rules make it. These throw Cancelled and
// InputError.
#pragma once

#include "core/document/project.h"

namespace tilewave {

/// Makes the layer endless, and every other that the solver made; or gives them all edges again,
/// and forgets the edits outside the window. Their maps are dropped.
Project withEndless(Project project, LayerId id, bool isEndless);

/// The project at another window, with no cells, no objects and no maps.
Project blankWindow(Project project, const Box& window);

/// Makes the maps that are lacking, and runs the placers that are due.
Project withWindowMade(Project project, const Job& job);

/// withPlacersRun() for a world. The placers run only if they are due to start again.
Project withParcelsFurnished(Project project, const Job& job);

}  // namespace tilewave
