// Allowing and forbidding pairs of tiles.
#pragma once

#include "core/document/edits.h"

namespace tilewave {

/// The project's edits, with the pair allowed or forbidden. A kit's is so however it is turned.
RuleEdits editsWithPair(const Generator& project, StateId first, Direction side, StateId second,
                        bool allowed);

/// The project's edits, and one more: `second` may not stand on that side of `first`. Under
/// patterns, those that show the pair get no weight.
RuleEdits editsForbidding(const Project& project, TileId first, Direction side, TileId second);

/// Forbids the two tiles that meet on that side of the cell to meet so again, and mends the map
/// wherever they do.
Edited forbidSeam(Project project, Point cell, Direction side, Job& job);

}  // namespace tilewave
