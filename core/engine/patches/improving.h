// The third stage of a district, which keeps the rules at every step.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// Brings in what the mix lacks, and replaces the worst seams. Throws Cancelled.
void improve(District& district);

}  // namespace tilewave
