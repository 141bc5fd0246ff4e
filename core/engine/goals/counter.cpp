#include "core/engine/goals/counter.h"

namespace tilewave {

Counter::Counter(DraftMap& map, std::size_t number, const Goal& goal)
    : map_(map),
      number_(number),
      goal_(goal),
      prospects_(map.prospectsOf(number)),
      failures_(prospects_.values().size()) {}

bool Counter::isHopeless() const {
    const auto cellsThat = [&](Passage mayBe) {
        return std::uint64_t(std::ranges::count_if(
            prospects_.values(), [&](Passage sides) { return (sides & mayBe) != 0; }));
    };
    return cellsThat(allSides) < goal_.least ||
           failures_.size() - cellsThat(DraftMap::mayBeOther) > goal_.most;
}

std::uint64_t Counter::shortfallAt(std::uint64_t count) const {
    return count < goal_.least ? goal_.least - count : count - std::min(count, goal_.most);
}

/// The best first.
std::vector<Cell> Counter::candidates(bool isAdding) {
    std::vector<std::pair<std::uint64_t, Cell>> ranked;
    for (Cell cell = 0; cell < failures_.size(); ++cell) {
        map_.checkpoint();
        if ((map_.passageAt(number_, cell) == 0) != isAdding ||
            (prospects_[cell] & (isAdding ? allSides : DraftMap::mayBeOther)) == 0)
            continue;
        int unlike = 0;
        for (const Direction side : map_.sides()) {
            const Cell next = map_.neighbours()(cell, side);
            unlike += int(next == NeighbourTable::none ||
                          (map_.passageAt(number_, next) == 0) == isAdding);
        }
        const std::uint64_t cost =
            16 * failures_[cell] + 3 * (6 - map_.welcomeAt(number_, cell, isAdding)) + unlike;
        ranked.emplace_back(cost << 32U | hashOf(map_.seed(), cell) >> 32U, cell);
    }
    std::ranges::sort(ranked);
    std::vector<Cell> cells(ranked.size());
    std::ranges::transform(ranked, cells.begin(), [](const auto& entry) { return entry.second; });
    return cells;
}

bool Counter::turn(Cell cell, bool isAdding, std::uint64_t& count) {
    using enum DraftMap::Care;
    const auto isBetter = [&](std::int64_t added) {
        if (shortfallAt(count + added) >= shortfallAt(count)) return false;
        count += added;
        return true;
    };
    const std::vector<DraftMap::Want> want = {{cell, isAdding ? DraftMap::anySide : Passage()}};
    for (const auto& [radius, care] : {std::pair(0, KeepAllElse),
                                       {2, KeepAllElse},
                                       {2, KeepWays},
                                       {5, KeepWays},
                                       {5, None},
                                       {10, None}})
        if (map_.change(number_, want, radius, care, isBetter)) return true;
    return false;
}

std::uint64_t Counter::advance() {
    constexpr int patience = 40;
    std::uint64_t count = 0;
    for (Cell cell = 0; cell < failures_.size(); ++cell)
        count += std::uint64_t(map_.passageAt(number_, cell) != 0);
    const std::uint64_t before = shortfallAt(count);
    if (before == 0) return 0;

    // The ranks grow stale as cells turn, so a round goes only part of the way.
    const bool isAdding = count < goal_.least;
    const std::uint64_t enough = before * 2 / 3;
    int failed = 0;
    for (const Cell cell : candidates(isAdding)) {
        if (shortfallAt(count) <= enough || (count < goal_.least) != isAdding ||
            failed > patience || !map_.hasBudget())
            break;
        if ((map_.passageAt(number_, cell) == 0) != isAdding) continue;
        failed = turn(cell, isAdding, count) ? 0 : failed + 1;
        if (failed > 0 && failures_[cell] < UINT8_MAX) ++failures_[cell];
    }
    return before;
}

}  // namespace tilewave
