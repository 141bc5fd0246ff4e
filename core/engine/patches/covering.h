// The first stage of a district: from empty to covered.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// Covers the district block by block, outwards from the cells that have states. A block that
/// nothing joins is left with faults. Throws Cancelled.
void coverWithPatches(District& district);

}  // namespace tilewave
