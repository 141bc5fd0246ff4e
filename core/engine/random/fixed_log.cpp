#include "core/engine/random/fixed_log.h"

#include <array>
#include <bit>

namespace tilewave {
namespace {

constexpr unsigned tableBits = 8;
constexpr unsigned steps = 1U << tableBits;

/// log2(1 + i / 256). Squaring a number doubles its logarithm, which yields one bit a round.
constexpr std::array<std::uint32_t, steps + 1> table = [] {
    std::array<std::uint32_t, steps + 1> logs{};
    constexpr unsigned point = 30;
    for (unsigned i = 0; i < steps; ++i) {
        std::uint64_t value = std::uint64_t(steps + i) << (point - tableBits);
        for (unsigned bit = 0; bit < logFractionBits; ++bit) {
            value = value * value >> point;
            const auto reachedTwo = static_cast<std::uint32_t>(value >> (point + 1));
            logs[i] = logs[i] << 1U | reachedTwo;
            value >>= reachedTwo;
        }
    }
    logs[steps] = 1U << logFractionBits;
    return logs;
}();

}  // namespace

std::uint32_t fixedLog2(std::uint64_t value) {
    const auto zeros = static_cast<unsigned>(std::countl_zero(value));
    const std::uint64_t fraction = value << zeros << 1U;
    const std::uint64_t step = fraction >> (64 - tableBits);
    const auto between = static_cast<std::uint32_t>(fraction << tableBits >> 48U);
    return ((63 - zeros) << logFractionBits) + table[step] +
           (((table[step + 1] - table[step]) * between + 0x8000U) >> 16U);
}

}  // namespace tilewave
