#include "core/engine/rules/diagnosis.h"

#include <algorithm>
#include <utility>

namespace tilewave {
namespace {

/// Moves the states that both sets have from `unseen` to the end of `seen`.
void takeCommon(StateView allowed, StateSet& unseen, std::vector<StateId>& seen) {
    StateSet common = unseen;
    for (std::size_t i = 0; i < common.size(); ++i) {
        common[i] &= allowed[i];
        unseen[i] &= ~allowed[i];
    }
    forEachState(common, [&](StateId state) { seen.push_back(state); });
}

std::vector<std::vector<StateId>> groupsAmong(const RuleSet& rules, StateSet unseen) {
    std::vector<std::vector<StateId>> groups;
    for (const StateId first : listOf(unseen)) {
        if (!contains(unseen, first)) continue;
        erase(std::span(unseen), first);
        std::vector<StateId>& group = groups.emplace_back(1, first);
        for (std::size_t next = 0; next < group.size(); ++next)
            for (const Direction side : rules.directions())
                takeCommon(rules.side(side).allowed(group[next]), unseen, group);
        std::ranges::sort(group);
    }
    std::ranges::stable_sort(groups, std::greater(), &std::vector<StateId>::size);
    return groups;
}

}  // namespace

StateSet innerStates(const RuleSet& rules, const Job& job) {
    StateSet inner = rules.weightedStates();
    for (bool hasLost = true; std::exchange(hasLost, false);) {
        job.checkpoint();
        for (const StateId state : listOf(inner)) {
            const auto hasPartner = [&](Direction side) {
                return intersects(rules.side(side).allowed(state), inner);
            };
            if (std::ranges::all_of(rules.directions(), hasPartner)) continue;
            erase(std::span(inner), state);
            hasLost = true;
        }
    }
    return inner;
}

Diagnosis diagnose(const RuleSet& rules, const Job& job) {
    const StateSet used = rules.weightedStates();
    const StateSet inner = innerStates(rules, job);
    Diagnosis diagnosis;
    for (const StateId state : listOf(used)) {
        for (const Direction side : rules.directions())
            if (!intersects(rules.side(side).allowed(state), used))
                diagnosis.lonelySides.emplace_back(state, side);
        if (!contains(inner, state)) diagnosis.edgeOnly.push_back(state);
    }
    diagnosis.groups = groupsAmong(rules, inner);
    if (diagnosis.groups.size() == 1) diagnosis.groups.clear();
    return diagnosis;
}

std::vector<std::array<int, directionCount>> numberSides(const RuleSet& rules) {
    std::vector<std::array<int, directionCount>> numbers(rules.stateCount());
    std::vector<StateSet> unseen(directionCount, StateSet(rules.wordCount(), ~Word(0)));
    int last = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        for (const Direction side : rules.directions()) {
            if (numbers[i][index(side)] != 0 ||
                countStates(rules.side(side).allowed(stateAt(i))) == 0)
                continue;
            ++last;
            erase(std::span(unseen[index(side)]), stateAt(i));
            std::vector<StateId> facing(1, stateAt(i));
            for (Direction way = side; !facing.empty(); way = opposite(way)) {
                for (const StateId state : std::exchange(facing, {})) {
                    numbers[index(state)][index(way)] = last;
                    takeCommon(rules.side(way).allowed(state), unseen[index(opposite(way))],
                               facing);
                }
            }
        }
    }
    return numbers;
}

}  // namespace tilewave
