#include "core/engine/rules/border_match.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/engine/rules/diagnosis.h"

namespace tilewave {
namespace {

using Line = std::vector<std::uint32_t>;

/// Sides that differ by more than this are never the same thing drawn twice.
constexpr int highestTolerance = 480;

std::uint16_t differenceOf(const Line& a, const Line& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto apart = [&](unsigned shift) {
            return std::abs(int(a[i] >> shift & 255U) - int(b[i] >> shift & 255U));
        };
        sum += std::max(apart(0) + apart(8) + apart(16), 3 * apart(24));
    }
    const int parts = 3 * int(a.size());
    return std::uint16_t((sum * 10 + parts - 1) / parts);
}

}  // namespace

BorderMatch::BorderMatch(const std::vector<BorderLines>& tiles, const Job& job, CellShape shape)
    : count_(tiles.size()), shape_(shape), histogram_(2551) {
    for (const Direction side : sidesOf(shape) | std::views::filter(isForward)) {
        std::vector<std::uint16_t>& table = differences_[side];
        table.resize(count_ * count_);
        std::map<Line, std::size_t> firstWith;
        for (std::size_t a = 0; a < count_; ++a) {
            job.checkpoint();
            const Line& line = tiles[a][index(side)];
            const std::size_t twin = firstWith.try_emplace(line, a).first->second;
            for (std::size_t b = 0; b < count_; ++b)
                ++histogram_[table[a * count_ + b] =
                                 twin != a ? table[twin * count_ + b]
                                           : differenceOf(line, tiles[b][index(opposite(side))])];
        }
    }
}

RuleSet BorderMatch::rulesAt(int tenths) const {
    RuleSetBuilder builder(std::vector<double>(count_, 1), shape_);
    for (const auto& [side, table] : differences_)
        for (std::size_t i = 0; i < table.size(); ++i)
            if (table[i] <= tenths) builder.allow(stateAt(i / count_), side, stateAt(i % count_));
    return builder.build();
}

/// The differences that have a clear stretch above them.
std::vector<int> BorderMatch::gaps() const {
    std::vector<int> below;
    int last = -1;
    for (int tenths = 0; tenths < int(histogram_.size()) && last <= highestTolerance; ++tenths) {
        if (histogram_[tenths] == 0) continue;
        if (last >= 0 && tenths - last >= std::max(30, last / 5)) below.push_back(last);
        last = tenths;
    }
    if (last >= 0 && last <= 10) below.push_back(last);  // every side is like every other
    return below;
}

/// The first of the rising tolerances that does as well as the last, and its count of inner tiles.
std::pair<int, std::size_t> BorderMatch::lowestBest(const std::vector<int>& tolerances,
                                                    const Job& job) const {
    if (tolerances.empty()) return {0, 0};
    const auto innerAt = [&](int tenths) { return countStates(innerStates(rulesAt(tenths), job)); };
    const std::size_t most = innerAt(tolerances.back());
    return {*std::ranges::lower_bound(tolerances, most, {}, innerAt), most};
}

Tolerance BorderMatch::proposal(const Job& job) const {
    const auto [gap, atGap] = lowestBest(gaps(), job);
    // A sheet often holds a few things that were never meant to tile.
    if (atGap * 4 >= count_ * 3) return {gap, true};
    const auto [other, atOther] = lowestBest({0, 20, 40, 80, 120, 160, 240}, job);
    if (atOther > atGap) return {other, false};
    // The tiles may be too few to surround each other at all, and their sides still show a gap.
    for (const int tenths : gaps())
        if (tenths >= gap && diagnose(rulesAt(tenths), job).lonelySides.size() <= 2 * count_)
            return {tenths, true};
    return {other, false};
}

}  // namespace tilewave
