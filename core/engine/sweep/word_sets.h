// Sets of states for a sweep, when there are at most 64: a set is one word. What a set allows
// beside it is cached, since few different ones occur. See BlockSolver for the members.
#pragma once

#include <array>

#include "core/engine/random/random.h"
#include "core/engine/rules/rule_set.h"

namespace tilewave {

template <std::size_t Sides>
class WordSets {
public:
    static constexpr std::size_t sides = Sides;
    using Set = Word;

    explicit WordSets(RuleSet rules);

    void trim() {}

    static Set of(StateView states) { return states[0]; }
    static Set only(StateId state) { return bitOf(state); }
    static Set meet(Set a, Set b) { return a & b; }
    static Set without(Set set, StateId state) { return set & ~bitOf(state); }
    static bool isOpen(Set set) { return (set & (set - 1)) != 0; }
    static StateId stateOf(Set set) { return stateAt(std::countr_zero(set)); }

    template <typename Visit>
    static void forEach(Set set, const Visit& visit) {
        forEachState({&set, 1}, visit);
    }

    static std::size_t sizeOf(Set set) { return countBits(set); }

    const std::array<Set, Sides>& allowedBy(Set set) { return entryOf(set).allowed; }
    const std::array<Set, Sides>& allowedBy(StateId state) const { return singles_[index(state)]; }

    /// Counting the sums that the number has passed takes no branch, and a search would.
    StateId draw(Set set, std::uint32_t random) {
        const Entry& entry = entryOf(set);
        const std::uint32_t drawn = std::uint64_t(random) * entry.total >> 32U;
        std::uint32_t passed = 0;
#ifdef __GNUC__
#pragma GCC unroll 1  // or it is not made a vector operation
#endif
        for (const std::int32_t sum : entry.sums)
            passed += std::uint32_t(sum <= std::int32_t(drawn));
        if (passed < listed) [[likely]]
            return stateAt(entry.states[passed]);
        std::uint32_t sum = 0;
        for (;; set &= set - 1) {
            sum += weightOf(stateOf(set));
            if (sum > drawn) return stateOf(set);
        }
    }

private:
    static constexpr unsigned cacheBits = 12;
    static constexpr std::size_t listed = 16;

    struct alignas(64) Entry {
        Set set = 0;
        std::array<Set, Sides> allowed{};
        std::uint32_t total = 0;
        std::array<std::uint8_t, listed> states{};
        std::array<std::int32_t, listed> sums{};
    };

    /// Only a limit can leave a cell with a state of weight 0.
    std::uint32_t weightOf(StateId state) const {
        return std::max<Weight>(1, rules_.weights()[index(state)]);
    }

    const Entry& entryOf(Set set) {
        Entry& entry = entries_[set * goldenStep >> (64 - cacheBits)];
        if (entry.set != set) [[unlikely]]
            fill(entry, set);
        return entry;
    }

    void fill(Entry& entry, Set set) const;

    RuleSet rules_;
    std::vector<Entry> entries_;
    std::array<std::array<Set, Sides>, wordBits> singles_{};
};

}  // namespace tilewave
