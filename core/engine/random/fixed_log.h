// A base-2 logarithm in integers. The library's differs in its last bits between processors, which
// would change the order of cells and so the map.
#pragma once

#include <cstdint>

namespace tilewave {

inline constexpr unsigned logFractionBits = 16;

/// log2(value) times 2^16, to within 2 units. `value` is at least 1.
std::uint32_t fixedLog2(std::uint64_t value);

}  // namespace tilewave
