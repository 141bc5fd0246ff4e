// Decides roughly what goes where before any tile is laid. It lays out large parts of the example,
// blurred, so lakes, woods and villages get about the size and the spacing that they have there.
#pragma once

#include "core/engine/patches/collage.h"

namespace tilewave {

/// The blend that each cell's surroundings should have. Throws Cancelled.
Grid<Blend> planFor(const Collage& collage, const Job& job);

}  // namespace tilewave
