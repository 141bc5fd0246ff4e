// Smooth seeded noise over a map, in integers. It repeats with the map, so it suits one that wraps.
#pragma once

#include <cstdint>

#include "core/engine/grid/grid.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The fixed-point 1 of noise values, which stay between -noiseUnit and noiseUnit.
inline constexpr int noiseUnit = 1 << 12;

/// Gradient noise whose largest hills are about `wavelength` cells apart, with finer octaves down
/// to the size of a cove. Throws Cancelled.
Grid<std::int16_t> smoothNoise(Extent extent, int wavelength, std::uint64_t seed, const Job& job);

}  // namespace tilewave
