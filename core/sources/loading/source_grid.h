// Puts a source's rules on the grid that was asked for, or on their own.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// Sets the grid of the source's default settings, and gives rules for irregular quads their turns.
/// Throws InputError if the rules do not suit the grid.
void applyGrid(Source& source);

/// The grids that the source can be read for, its own among them.
std::vector<Topology> gridsFor(const Source& source);

}  // namespace tilewave
