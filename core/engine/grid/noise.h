// Smooth seeded noise over a map, in integers. It repeats with the map, so it suits one that wraps.
#pragma once

#include <cstdint>
#include <optional>

#include "core/engine/grid/grid.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The fixed-point 1 of noise values, which stay between -noiseUnit and noiseUnit.
inline constexpr int noiseUnit = 1 << 12;

/// Gradient noise whose largest hills are about `wavelength` cells apart, with finer octaves down
/// to the size of a cove. With an `origin`, it is the part from there on of a noise that has no end
/// and does not repeat. Throws Cancelled.
Grid<std::int16_t> smoothNoise(Extent extent, int wavelength, std::uint64_t seed, const Job& job,
                               std::optional<Point> origin = {});

}  // namespace tilewave
