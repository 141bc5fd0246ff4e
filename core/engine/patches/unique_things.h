// Places the things of which a map is to have exactly one. Patches never bring those along.
#pragma once

#include "core/engine/patches/collage.h"

namespace tilewave {

/// Puts each where the plan is most like its surroundings in the example, and holds it there. One
/// for which there is no room is left out. Throws Cancelled.
void placeUniqueThings(Collage& collage, const Job& job);

}  // namespace tilewave
