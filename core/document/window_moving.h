// Moves a project's window on its endless world, and keeps the hand work.
#pragma once

#include "core/document/project.h"

namespace tilewave {

/// What differs from the world's own cells goes into the layers' FarEdits, and comes out again
/// wherever the new window reaches. Throws Cancelled and InputError.
Project movedWindow(Project project, const Box& window, const Job& job);

}  // namespace tilewave
