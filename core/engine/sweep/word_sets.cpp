#include "core/engine/sweep/word_sets.h"

namespace tilewave {

template <std::size_t Sides>
WordSets<Sides>::WordSets(RuleSet rules)
    : rules_(std::move(rules)), entries_(std::size_t(1) << cacheBits) {
    for (std::size_t i = 0; i < rules_.stateCount(); ++i)
        for (std::size_t side = 0; side < Sides; ++side)
            singles_[i][side] = rules_.side(hexagonSides[side]).allowed(stateAt(i))[0];
}

template <std::size_t Sides>
void WordSets<Sides>::fill(Entry& entry, Set set) const {
    entry = {set};
    entry.sums.fill(INT32_MAX);
    std::size_t count = 0;
    forEach(set, [&](StateId state) {
        for (std::size_t side = 0; side < entry.allowed.size(); ++side)
            entry.allowed[side] |= allowedBy(state)[side];
        entry.total += weightOf(state);
        if (count == listed) return;
        entry.states[count] = std::uint8_t(state);
        entry.sums[count++] = std::int32_t(entry.total);
    });
}

template class WordSets<squareSides.size()>;
template class WordSets<hexagonSides.size()>;

}  // namespace tilewave
