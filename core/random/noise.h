// Smooth seeded noise over a map, in integers. It repeats with the map, so it suits one that wraps.
#pragma once

#include <cstdint>

#include "core/grid/grid.h"

namespace tilewave {

/// The fixed-point 1 of noise values, which stay between -noiseUnit and noiseUnit.
inline constexpr int noiseUnit = 1 << 12;

/// Three octaves of gradient noise, whose largest hills are about `wavelength` cells apart.
Grid<std::int16_t> smoothNoise(Extent extent, int wavelength, std::uint64_t seed);

}  // namespace tilewave
