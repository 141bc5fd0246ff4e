#include "core/engine/replay/inspection.h"

#include "core/engine/solver/chooser.h"

namespace tilewave {
namespace {

std::optional<Cell> beside(const Lattice& lattice, Cell cell, Direction side) {
    const auto next = lattice.neighbour(lattice.extent.pointOf(cell), side);
    return next ? std::optional(lattice.extent.cellAt(*next)) : std::nullopt;
}

}  // namespace

StateSet statesInPlay(const Problem& problem) {
    StateSet all = problem.rules.weightedStates();
    for (const StateSet& limit : problem.limits.sets())
        for (std::size_t i = 0; i < all.size(); ++i) all[i] |= limit[i];
    return all;
}

std::vector<Odds> oddsAt(const Replay& replay, Cell cell) {
    const Problem& problem = replay.problem();
    const std::span<const Weight> weights = weightsAt(problem, cell);
    std::vector<Odds> odds;
    std::uint64_t total = 0;
    forEachState(replay.cells().at(cell), [&](StateId state) {
        const Weight own = problem.rules.weights()[index(state)];
        Odds one{state,
                 problem.rules.givenWeight(state),
                 own == 0 ? 1 : double(weights[index(state)]) / own,
                 0,
                 weights[index(state)],
                 0};
        for (const Direction side : problem.rules.directions()) {
            const std::optional<Cell> next = beside(problem.lattice, cell, side);
            const StateId decided = next ? onlyState(replay.cells().at(*next)) : StateId::None;
            if (decided == StateId::None ||
                likenessOf(problem, decided) != likenessOf(problem, state))
                continue;
            ++one.alike;
            one.shares = favouredOnce(problem, one.shares);
        }
        total += one.shares;
        odds.push_back(one);
    });
    for (Odds& one : odds)
        one.chance = total == 0 ? 1.0 / double(odds.size()) : double(one.shares) / double(total);
    return odds;
}

std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateId state) {
    const RuleSet& rules = replay.problem().rules;
    std::vector<Cause> chain;
    if (contains(replay.cells().at(cell), state)) return chain;
    StateSet sought(rules.wordCount());
    insert(sought, state);
    for (std::size_t position = replay.position(); position > 0; --position) {
        const Event& event = replay.trace().events[position - 1];
        if (event.cell != cell || !event.takesState() || !contains(sought, event.state)) continue;
        chain.push_back({cell, event.state, replay.momentBefore(position)});
        if (!event.isRefusal()) break;
        const StateView partners = rules.side(event.side()).allowed(event.state);
        sought.assign(partners.begin(), partners.end());
        cell = neighbourIn(replay.problem(), event);
    }
    return chain;
}

Cell neighbourIn(const Problem& problem, const Event& refusal) {
    return *beside(problem.lattice, refusal.cell, refusal.side());
}

}  // namespace tilewave
