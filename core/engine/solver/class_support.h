// Which neighbours a cell's states allow, for rule sets too large for a cache to hit. It works on
// classes of states, from whichever is smaller: the states that are left, or those just lost.
#pragma once

#include "core/engine/rules/rule_set.h"

namespace tilewave {

class ClassSupport {
public:
    explicit ClassSupport(RuleSet rules);

    /// Loads the states of a cell whose neighbours may hold anything.
    void load(StateView states);

    /// Loads the states of a cell whose neighbours hold only what `before` allowed.
    void load(StateView states, StateView before);

    /// The states that the neighbour may keep. Valid until the next load.
    const Word* keep(Direction direction);

private:
    static void list(StateView states, std::vector<StateId>& into);
    void gatherAllowed(const Side& side, StateSet& keep);
    void strikeLost(const Side& side, StateSet& keep);
    bool firstVisit(Side::ClassId id);

    RuleSet rules_;
    StateSet states_;
    StateSet lostSet_;
    std::vector<StateId> left_;  // listed on demand
    std::vector<StateId> lost_;  // empty unless it is the shorter list
    std::array<StateSet, directionCount> keep_;
    std::array<bool, directionCount>
        complete_{};  // keep_ holds all that states_ allows, and can be used again
    std::vector<std::uint64_t> visited_;
    std::uint64_t visit_ = 0;
};

}  // namespace tilewave
