// Which neighbours a cell's states allow, for rule sets of a few words. Few distinct sets occur in
// a run, so one look-up in a direct-mapped cache answers for every side.
#pragma once

#include <algorithm>

#include "core/engine/random/random.h"
#include "core/engine/rules/rule_set.h"

namespace tilewave {

/// `Axes` is one more than the highest axisOf() the rules' directions.
template <std::size_t Words, std::size_t Axes>
class CachedSupport {
public:
    /// A small lattice meets few sets, and should not pay to clear a large cache.
    CachedSupport(RuleSet rules, std::size_t cellCount)
        : rules_(std::move(rules)),
          entries_(std::bit_ceil(std::clamp<std::size_t>(cellCount * 4, 64, largestCache))),
          shift_(64 - std::countr_zero(entries_.size())) {}

    void load(std::span<const Word, Words> states) {
        Word hash = 0;
        for (const Word word : states) hash = (std::rotl(hash, 29) ^ word) * goldenStep;
        Entry& entry = entries_[hash >> shift_];
        Word differs = 0;
        for (std::size_t i = 0; i < Words; ++i) differs |= entry.states[i] ^ states[i];
        if (differs != 0) [[unlikely]]
            fill(entry, states);
        loaded_ = &entry;
    }

    void load(std::span<const Word, Words> states, StateView /*before*/) { load(states); }

    const Word* keep(Direction direction) const { return loaded_->keep[index(direction)].data(); }

private:
    static constexpr std::size_t largestCache = Words == 1 ? 1U << 13U : 1U << 15U;

    /// An entry starts as all zeros, which is the right answer for the empty set.
    struct Entry {
        std::array<Word, Words> states{};
        std::array<std::array<Word, Words>, Axes * 2> keep{};
    };

    void fill(Entry& entry, std::span<const Word, Words> states) const {
        std::ranges::copy(states, entry.states.begin());
        for (const Direction direction : rules_.directions()) {
            const Side& side = rules_.side(direction);
            std::array<Word, Words> keep{};
            forEachState(states, [&](StateId state) {
                const StateView allowed = side.allowed(state);
                for (std::size_t i = 0; i < Words; ++i) keep[i] |= allowed[i];
            });
            entry.keep[index(direction)] = keep;
        }
    }

    RuleSet rules_;
    std::vector<Entry> entries_;
    unsigned shift_;
    const Entry* loaded_ = nullptr;
};

}  // namespace tilewave
