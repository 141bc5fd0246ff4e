#include "tests/engine/random_rules.h"

#include <algorithm>

#include "core/engine/map/verify.h"

namespace tilewave::test {
namespace {

template <typename Fits>
RuleSet rulesWhere(const std::vector<double>& weights, std::size_t axes, const Fits& fits) {
    RuleSetBuilder builder(weights, axes);
    for (const Direction direction : directionsOf(axes))
        for (std::size_t a = 0; a < weights.size() && isForward(direction); ++a)
            for (std::size_t b = 0; b < weights.size(); ++b)
                if (fits(a, b)) builder.allow(stateAt(a), direction, stateAt(b));
    return builder.build();
}

bool mayHold(const Problem& problem, Cell cell, StateId state) {
    const StateSet* limit = problem.limits.find(cell);
    return limit != nullptr ? contains(*limit, state) : problem.rules.givenWeight(state) > 0;
}

bool fillFrom(const Problem& problem, Grid<StateId>& states, Cell cell) {
    if (cell == states.values().size()) return true;
    const auto fits = [&](Direction direction) {
        const auto next = problem.lattice.neighbour(states.extent().pointOf(cell), direction);
        return !next || states.at(*next) == StateId::None ||
               problem.rules.allows(states[cell], direction, states.at(*next));
    };
    for (std::size_t i = 0; i < problem.rules.stateCount(); ++i) {
        states[cell] = stateAt(i);
        if (mayHold(problem, cell, stateAt(i)) &&
            std::ranges::all_of(problem.rules.directions(), fits) &&
            fillFrom(problem, states, cell + 1))
            return true;
    }
    states[cell] = StateId::None;
    return false;
}

}  // namespace

RuleSet randomRules(Random& random, std::size_t states, int percent, std::size_t axes,
                    bool zeroWeights) {
    std::vector<double> weights(states);
    for (double& weight : weights) weight = double(random.below(8) + (zeroWeights ? 0 : 1));
    return rulesWhere(weights, axes,
                      [&](std::size_t, std::size_t) { return int(random.below(100)) < percent; });
}

RuleSet freeRules(std::size_t states) {
    return rulesWhere(std::vector<double>(states, 1), 2,
                      [](std::size_t, std::size_t) { return true; });
}

RuleSet colouringRules(std::size_t colours) {
    return rulesWhere(std::vector<double>(colours, 1), 2, std::not_equal_to());
}

Model modelOf(const RuleSet& rules) {
    Model model{.tiles = {}, .rules = rules};
    for (std::size_t i = 0; i < rules.stateCount(); ++i)
        model.tiles.push_back({std::string("t").append(std::to_string(i))});
    return model;
}

StateSet setOf(const RuleSet& rules, std::initializer_list<std::size_t> states) {
    StateSet set(rules.wordCount());
    for (const std::size_t state : states) insert(set, stateAt(state));
    return set;
}

bool bruteForceSolves(const Problem& problem) {
    Grid<StateId> states(problem.lattice.extent, StateId::None);
    return fillFrom(problem, states, 0);
}

bool isSolution(const Problem& problem, const Grid<StateId>& states) {
    TileMap map(states.extent());
    for (Cell cell = 0; cell < states.values().size(); ++cell) {
        if (states[cell] == StateId::None || !mayHold(problem, cell, states[cell])) return false;
        map[cell] = tileAt(index(states[cell]));
    }
    return verify(modelOf(problem.rules), map, problem.lattice.wrap, Job()).legal();
}

}  // namespace tilewave::test
