// The first stage of a district: from empty to covered.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// The changes that cover a block's due cells with the best patch that can be joined to what is
/// there. Throws Cancelled.
std::optional<ScrapChanges> patchFor(District& district, const Box& block);

/// Covers the district block by block, outwards from the cells that have states. A block that
/// nothing joins is left with faults. Throws Cancelled.
void coverWithPatches(District& district);

}  // namespace tilewave
