// Everything but the rules that decides which map is made.
#pragma once

#include <optional>

#include "core/grid/lattice.h"

namespace tilewave {

enum class Order : std::uint8_t {
    Auto,  // the best map that the product can make at that size
    Entropy,
    Fewest,
    Scanline,
};

inline constexpr double minCoherence = 1;
inline constexpr double maxCoherence = 10;

struct Settings {
    Extent size{30, 19};
    Wrap wrap{};
    std::uint64_t seed = 1;
    Order order = Order::Auto;
    double coherence = minCoherence;
    std::optional<std::uint64_t> budget{};

    Lattice lattice() const { return {size, wrap}; }
    bool operator==(const Settings&) const = default;
};

}  // namespace tilewave
