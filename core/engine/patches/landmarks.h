// Places the things that patches never bring along, and holds them there. All throw Cancelled.
#pragma once

#include "core/engine/patches/collage.h"

namespace tilewave {

/// Puts as much of each of the request's `oversized` things into the map as its share of the
/// example's area. The rest lies beyond the map's edge.
void placeOversizedThings(Collage& collage, const Job& job);

/// Puts each thing that is wanted `once` where the plan is most like its surroundings in the
/// example. One for which there is no room is left out.
void placeUniqueThings(Collage& collage, const Job& job);

}  // namespace tilewave
