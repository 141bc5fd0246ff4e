// Rules from the pixels on tiles' borders. Real art seldom matches exactly, so two sides fit when
// they differ by no more than a tolerance, which is found from the sheet itself.
#pragma once

#include <map>

#include "core/engine/rules/rule_set.h"
#include "core/engine/work/job.h"

namespace tilewave {

inline constexpr std::size_t maxBorderTiles = 4096;

/// A tile's outermost ARGB pixels by Direction. Opposite sides are read the same way.
using BorderLines = std::array<std::vector<std::uint32_t>, directionCount>;

/// Differences are in tenths of a level: the mean over pixels and channels, from 0 to 2550.
struct Tolerance {
    int tenths = 0;
    bool hasGap = false;  // between the differences below it and those above
};

class BorderMatch {
public:
    /// Takes 1 to maxBorderTiles tiles. Throws Cancelled.
    BorderMatch(const std::vector<BorderLines>& tiles, const Job& job,
                CellShape shape = CellShape::Square);

    RuleSet rulesAt(int tenths) const;

    /// The lowest gap at which as many tiles can stand away from a map's edge as at any. The widest
    /// gap is often too high. Throws Cancelled.
    Tolerance proposal(const Job& job) const;

    /// How many pairs of sides differ by each number of tenths.
    const std::vector<std::uint32_t>& histogram() const { return histogram_; }

private:
    std::vector<int> gaps() const;
    std::pair<int, std::size_t> lowestBest(const std::vector<int>& tolerances,
                                           const Job& job) const;

    std::size_t count_;
    CellShape shape_;
    std::map<Direction, std::vector<std::uint16_t>> differences_;  // in the forward directions
    std::vector<std::uint32_t> histogram_;
};

}  // namespace tilewave
