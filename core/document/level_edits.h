// What a user can do inside a Tiled map. As with other edits, each makes a new project from a
// snapshot. Rules that the map breaks elsewhere never stand in the way. Those that take a job throw
// Cancelled, and InputError if the rules do not suit the level's layers.
#pragma once

#include "core/document/edits.h"

namespace tilewave {

/// Solves the cells afresh, joined to those round them, which stay as they are.
Edited fillLevel(Project project, const Region& cells, std::uint64_t seed, Job& job);

/// What to tell a user whose fill has changed nothing.
QString describeSameFill();

/// Both change as few of the cells near by as they can.
Edited paintLevel(Project project, const Region& cells, Pin pin, Job& job);
Edited paintLevelTerrain(Project project, const TerrainStroke& stroke, Job& job);

/// Empties the cells in the level's targets.
Project clearLevel(Project project, const Region& cells);

/// Forbids the pair at that seam, and mends it there and wherever an edit has made it.
Edited forbidLevelSeam(Project project, Point cell, Direction side, Job& job);

}  // namespace tilewave
