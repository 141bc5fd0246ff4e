// How a cell looks from a little way off, in a form that is quick to compare.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

namespace tilewave {

/// Red, green, blue and contrast for each quarter of a cell, in reading order.
using Swatch = std::array<std::uint8_t, 16>;

/// The sum of the channels' differences. Compilers make this one vector instruction.
inline int differenceOf(const Swatch& a, const Swatch& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(int(a[i]) - int(b[i]));
    return sum;
}

}  // namespace tilewave
