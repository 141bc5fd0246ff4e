#include "core/engine/goals/passages.h"

#include <algorithm>

namespace tilewave {
namespace {

/// For each of the members, the sides on which none of `others` may stand.
std::vector<Passage> sidesFreeOf(const RuleSet& rules, const std::vector<Passage>& members,
                                 const StateSet& others) {
    std::vector<Passage> passages(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        for (const Direction side : rules.directions()) {
            const StateView allowed = rules.side(side).allowed(stateAt(i));
            if (members[i] != 0 && countStates(allowed) > 0 && !intersects(allowed, others))
                passages[i] |= bitOf(side);
        }
    }
    return passages;
}

}  // namespace

std::vector<Passage> passagesOf(const Model& model, const Goal& goal) {
    std::vector<Passage> members;
    for (const Tile& tile : model.tiles)
        members.push_back(std::ranges::count(goal.tiles, tile.name) > 0 ? allSides : 0);
    if (!goal.byRoads || model.window > 1) return members;

    const RuleSet& rules = model.rules;
    StateSet others(rules.wordCount());
    StateSet ground(rules.wordCount());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const StateId state = stateAt(i);
        if (members[i] != 0) continue;
        insert(others, state);
        if (rules.allows(state, Direction::East, state) &&
            rules.allows(state, Direction::South, state) &&
            std::ranges::count(model.tiles, model.tiles[i].name, &Tile::name) == 1)
            insert(ground, state);
    }
    std::vector<Passage> strict = sidesFreeOf(rules, members, others);
    return std::ranges::max(strict) != 0 || countStates(ground) == 0
               ? strict
               : sidesFreeOf(rules, members, ground);
}

}  // namespace tilewave
