// The stages in which a district goes from empty to finished. All throw Cancelled.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// Covers the district block by block, outwards from the cells that have states. Patches may break
/// rules where they meet.
void coverWithPatches(District& district);

/// Lays patches over the faults, and has the solver mend those that are left.
void mendFaults(District& district);

/// Brings in what the mix lacks, and replaces the worst seams. It breaks no rule.
void improve(District& district);

}  // namespace tilewave
