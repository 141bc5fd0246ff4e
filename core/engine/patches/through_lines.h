// Lays the rivers and other line features that cannot end, before anything is in their way. Each is
// followed patch by patch until it has left the map at both ends. Patches that come later cannot
// start another.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// `map` is a district of the whole map. Throws Cancelled.
void layThroughLines(District& map);

}  // namespace tilewave
