// What is wrong with a rule set, found without solving. States of weight 0 are left out of it.
#pragma once

#include "core/engine/rules/rule_set.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Diagnosis {
    /// Sides on which nothing may stand.
    std::vector<std::pair<StateId, Direction>> lonelySides;

    /// States that cannot be surrounded, so they appear only near a map's edge, if at all.
    std::vector<StateId> edgeOnly;

    /// The groups of the other states, if there are several that never touch. The largest is first.
    std::vector<std::vector<StateId>> groups;
};

/// Throws Cancelled.
Diagnosis diagnose(const RuleSet& rules, const Job& job);

/// The largest set of states in which each has a partner on every side.
StateSet innerStates(const RuleSet& rules, const Job& job);

/// A number for each state's side, by Direction. Sides that may meet have the same number, which
/// is 0 for one that nothing may meet.
std::vector<std::array<int, directionCount>> numberSides(const RuleSet& rules);

}  // namespace tilewave
