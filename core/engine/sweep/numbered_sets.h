// Sets of states for a sweep, when there are hundreds or thousands. Each set that occurs gets a
// number, and what was once worked out about numbers is remembered, so a step that has been taken
// before costs the same however many states there are. See BlockSolver for the members.
#pragma once

#include <array>

#include "core/engine/random/random.h"
#include "core/engine/rules/rule_set.h"

namespace tilewave {

template <std::size_t Sides>
class NumberedSets {
public:
    static constexpr std::size_t sides = Sides;

    /// 0 is the empty set, and 1 + n has only state n.
    using Set = std::uint32_t;

    explicit NumberedSets(RuleSet rules);

    /// Forgets the sets if they take much memory, after which their numbers mean nothing.
    void trim();

    Set of(StateView states);
    static Set only(StateId state) { return Set(index(state) + 1); }
    Set without(Set set, StateId state);
    bool isOpen(Set set) const { return set > stateCount_; }
    static StateId stateOf(Set set) { return stateAt(set - 1); }

    Set meet(Set a, Set b) {
        const std::uint64_t key = std::uint64_t(a) << 32U | b;
        Meeting& known = meetings_[key * goldenStep >> (64 - meetingBits)];
        if (known.a != a || known.b != b) [[unlikely]]
            known = {a, b, intersect(a, b)};
        return known.both;
    }

    template <typename Visit>
    void forEach(Set set, const Visit& visit) const {
        if (isOpen(set)) return forEachState({wordsOf(set), words_}, visit);
        visit(stateOf(set));
    }

    std::size_t sizeOf(Set set) const { return sizes_[set]; }

    /// Valid until the next call of any member.
    const std::array<Set, Sides>& allowedBy(Set set) {
        if (!records_[set].knowsAllowed) [[unlikely]]
            findAllowed(set);
        return records_[set].allowed;
    }
    const std::array<Set, Sides>& allowedBy(StateId state) { return allowedBy(only(state)); }

    StateId draw(Set set, std::uint32_t random);

private:
    static constexpr unsigned meetingBits = 15;

    struct Record {
        std::array<Set, Sides> allowed{};
        std::uint32_t hash = 0;
        std::uint32_t firstSum = 0;  // in sums_; 0 until the set has been drawn from
        bool knowsAllowed = false;
    };

    struct Meeting {
        Set a = 0;
        Set b = 0;
        Set both = 0;
    };

    struct Sum {
        std::uint64_t weight;
        StateId state;
    };

    const Word* wordsOf(Set set) const { return &pool_[(set - stateCount_ - 1) * words_]; }
    Set intersect(Set a, Set b);
    Set numberOfScratch();
    void findAllowed(Set set);
    void clear();
    void growTable();

    RuleSet rules_;
    Set stateCount_;
    std::size_t words_;
    std::vector<Record> records_;
    std::vector<std::uint16_t> sizes_;
    std::vector<Word> pool_;  // the words of each set of several states
    std::vector<Set> table_;  // those sets by their hashes
    std::vector<Meeting> meetings_;
    std::vector<Sum> sums_;
    StateSet scratch_;
    std::vector<StateId> listed_;
};

}  // namespace tilewave
