// Changes a solved map towards one goal, a round at a time. This base class changes nothing and
// only checks, which is all that a goal needs if a constraint has held it.
#pragma once

#include "core/engine/goals/draft_map.h"
#include "core/engine/goals/goal_check.h"

namespace tilewave {

class GoalRepair {
public:
    /// `number` is the goal's position in the settings. The map must outlive this.
    GoalRepair(DraftMap& map, std::size_t number)
        : map_(map),
          number_(number),
          goal_(map.goal(number)),
          possibleSides_(map.possibleSidesOf(number)),
          failures_(possibleSides_.values().size()) {}

    virtual ~GoalRepair() = default;

    /// Whether the pins and the rules alone rule the goal out.
    virtual bool isImpossible() const { return false; }

    /// Makes one round of changes. Returns how far the goal was from holding before it: 0 if it
    /// held.
    virtual std::uint64_t advance() {
        return checkGoal(map_.model(), map_.tiles(), map_.lattice(), goal_).holds ? 0 : 1;
    }

protected:
    DraftMap& map_;
    std::size_t number_;
    const Goal& goal_;
    Grid<Passage> possibleSides_;
    std::vector<std::uint16_t> failures_;  // by cell: how often a change there has failed
};

template <typename Repair>
std::unique_ptr<GoalRepair> makeRepair(DraftMap& map, std::size_t number) {
    return std::make_unique<Repair>(map, number);
}

}  // namespace tilewave
