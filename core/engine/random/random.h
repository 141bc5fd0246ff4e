// Seeded randomness in integers only, so that a seed gives the same map on every machine.
#pragma once

#include <cstdint>

namespace tilewave {

/// Spreads every input bit over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ value >> 30U) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ value >> 27U) * 0x94D049BB133111EBULL;
    return value ^ value >> 31U;
}

inline constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15ULL;

/// A hash of a seed and a number, such as a cell's, that needs no stream.
constexpr std::uint64_t hashOf(std::uint64_t seed, std::uint64_t number) {
    return scramble(scramble(seed + goldenStep) + number * goldenStep);
}

constexpr std::uint64_t hashOf(std::uint64_t seed, int x, int y) {
    return hashOf(seed, std::uint64_t(std::uint32_t(y)) << 32U | std::uint32_t(x));
}

/// The part of `total` that `fraction` is of 2^32, rounded down. It needs no division.
constexpr std::uint64_t shareOf(std::uint64_t total, std::uint32_t fraction) {
    return (total >> 32U) * fraction + ((total & UINT32_MAX) * fraction >> 32U);
}

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += goldenStep); }

    /// A number from 0 to `bound` - 1.
    std::uint64_t below(std::uint64_t bound) { return next() % bound; }

private:
    std::uint64_t state_;
};

}  // namespace tilewave
