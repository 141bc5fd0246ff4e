// Mends a collage's faults. A patch is laid over one, or the solver invents a few cells that join
// the two sides, or else whatever cannot be joined is rubbed out with plain ground.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// How far mending may go. Later efforts change more, and leave more that is not in the example.
enum class Effort : std::uint8_t { Slight, Wide, Utmost };

/// Returns whether the cell is no longer faulty. No other cell becomes so. Throws Cancelled.
bool mendFault(District& district, Point fault, Effort effort);

/// Mends the cell while breaking as few seams with held cells as it can, and excuses those. Throws
/// Cancelled.
bool mendWithoutRim(District& district, Point fault);

/// The second stage of a district: mends all the faults that it can. Throws Cancelled.
void mendFaults(District& district);

}  // namespace tilewave
