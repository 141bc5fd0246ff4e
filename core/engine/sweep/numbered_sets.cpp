#include "core/engine/sweep/numbered_sets.h"

#include <algorithm>
#include <functional>

namespace tilewave {

template <std::size_t Sides>
NumberedSets<Sides>::NumberedSets(RuleSet rules)
    : rules_(std::move(rules)),
      stateCount_(Set(rules_.stateCount())),
      words_(rules_.wordCount()),
      scratch_(words_) {
    clear();
}

template <std::size_t Sides>
void NumberedSets<Sides>::clear() {
    records_.assign(stateCount_ + 1, {});
    sizes_.assign(stateCount_ + 1, 1);
    sizes_[0] = 0;
    pool_.clear();
    table_.assign(1U << 12U, 0);
    meetings_.assign(1U << meetingBits, {});
    sums_.assign(1, {});
}

template <std::size_t Sides>
void NumberedSets<Sides>::trim() {
    constexpr std::size_t mostBytes = std::size_t(24) << 20U;
    if (pool_.size() * sizeof(Word) + records_.size() * sizeof(Record) +
            sums_.size() * sizeof(Sum) >
        mostBytes)
        clear();
}

template <std::size_t Sides>
typename NumberedSets<Sides>::Set NumberedSets<Sides>::of(StateView states) {
    std::ranges::copy(states, scratch_.begin());
    return numberOfScratch();
}

template <std::size_t Sides>
typename NumberedSets<Sides>::Set NumberedSets<Sides>::without(Set set, StateId state) {
    std::copy_n(wordsOf(set), words_, scratch_.begin());
    erase(std::span(scratch_), state);
    return numberOfScratch();
}

template <std::size_t Sides>
typename NumberedSets<Sides>::Set NumberedSets<Sides>::intersect(Set a, Set b) {
    if (a > b) std::swap(a, b);
    if (a == 0 || a == b) return a;
    if (!isOpen(a)) return isOpen(b) && contains(StateView(wordsOf(b), words_), stateOf(a)) ? a : 0;
    std::transform(wordsOf(a), wordsOf(a) + words_, wordsOf(b), scratch_.begin(), std::bit_and());
    return numberOfScratch();
}

template <std::size_t Sides>
typename NumberedSets<Sides>::Set NumberedSets<Sides>::numberOfScratch() {
    const std::size_t count = countStates(scratch_);
    if (count < 2) return count == 0 ? 0 : only(onlyState(scratch_));
    Word sum = 0;
    Word factor = goldenStep;
    for (const Word word : scratch_) sum += (word ^ word >> 32U) * (factor += 2 * goldenStep);
    const auto hash = std::uint32_t(scramble(sum));
    std::size_t slot = hash & (table_.size() - 1);
    for (; table_[slot] != 0; slot = (slot + 1) & (table_.size() - 1))
        if (records_[table_[slot]].hash == hash &&
            std::equal(scratch_.begin(), scratch_.end(), wordsOf(table_[slot])))
            return table_[slot];
    const auto set = table_[slot] = Set(records_.size());
    records_.push_back({.hash = hash});
    sizes_.push_back(std::uint16_t(count));
    pool_.insert(pool_.end(), scratch_.begin(), scratch_.end());
    if ((set - stateCount_) * 2 > table_.size()) growTable();
    return set;
}

template <std::size_t Sides>
void NumberedSets<Sides>::growTable() {
    table_.assign(table_.size() * 4, 0);
    for (Set set = stateCount_ + 1; set < records_.size(); ++set) {
        std::size_t slot = records_[set].hash & (table_.size() - 1);
        while (table_[slot] != 0) slot = (slot + 1) & (table_.size() - 1);
        table_[slot] = set;
    }
}

template <std::size_t Sides>
void NumberedSets<Sides>::findAllowed(Set set) {
    listed_.clear();
    forEach(set, [&](StateId state) { listed_.push_back(state); });
    for (std::size_t way = 0; way < Sides; ++way) {
        std::ranges::fill(scratch_, 0);
        const Side& side = rules_.side(hexagonSides[way]);
        for (const StateId state : listed_)
            for (const Side::Piece& piece : side.allowedPieces(side.classOf(state)))
                scratch_[piece.word] |= piece.bits;
        const Set allowed = numberOfScratch();
        records_[set].allowed[way] = allowed;
    }
    records_[set].knowsAllowed = true;
}

template <std::size_t Sides>
StateId NumberedSets<Sides>::draw(Set set, std::uint32_t random) {
    Record& record = records_[set];
    if (record.firstSum == 0) {
        record.firstSum = std::uint32_t(sums_.size());
        std::uint64_t total = 0;
        // Only a limit can leave a cell with a state of weight 0.
        forEach(set, [&](StateId state) {
            sums_.push_back({total += std::max<Weight>(1, rules_.weights()[index(state)]), state});
        });
    }
    const Sum* first = &sums_[record.firstSum];
    const std::uint64_t drawn = shareOf(first[sizeOf(set) - 1].weight, random);
    for (std::size_t count = sizeOf(set); count > 1; count -= count / 2)
        first += first[count / 2 - 1].weight <= drawn ? count / 2 : 0;
    return first->state;
}

template class NumberedSets<squareSides.size()>;
template class NumberedSets<hexagonSides.size()>;

}  // namespace tilewave
