#include "tests/engine/random_rules.h"

#include <algorithm>

#include "core/engine/map/verify.h"

namespace tilewave::test {
namespace {

template <typename Fits>
RuleSetBuilder pairsWhere(RuleSetBuilder builder, std::size_t states, const Fits& fits) {
    const RuleSet empty = builder.build();
    for (const Direction direction : empty.forwardDirections())
        for (std::size_t a = 0; a < states; ++a)
            for (std::size_t b = 0; b < states; ++b)
                if (fits(a, b)) builder.allow(stateAt(a), direction, stateAt(b));
    return builder;
}

template <typename Fits>
RuleSet rulesWhere(const std::vector<double>& weights, std::size_t axes, const Fits& fits) {
    return pairsWhere(RuleSetBuilder(weights, CellShape::Square, axes == 3), weights.size(), fits)
        .build();
}

bool mayHold(const Problem& problem, Cell cell, StateId state) {
    const StateSet* limit = problem.limits.find(cell);
    return limit != nullptr ? contains(*limit, state) : problem.rules.givenWeight(state) > 0;
}

bool fillFrom(const Problem& problem, Grid<StateId>& states, Cell cell) {
    if (cell == states.values().size()) return true;
    const auto fits = [&](Direction direction) {
        const auto link = problem.lattice.linkOf(states.extent().pointOf(cell), direction);
        return !link || states.at(link->cell) == StateId::None ||
               contains(problem.rules.allowedAcross(states[cell], direction, link->back),
                        states.at(link->cell));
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

std::vector<Topology> everyTopology() {
    std::vector<Topology> grids = {{GridKind::Square}, {GridKind::Isometric}};
    for (const GridKind kind : {GridKind::Staggered, GridKind::Hex})
        for (int way = 0; way < 4; ++way) grids.push_back({kind, way % 2 == 1, way >= 2});
    for (int seed = 1; seed <= 2; ++seed)
        grids.push_back({.kind = GridKind::Irregular,
                         .seed = std::uint64_t(seed),
                         .origin = {seed * 3, -seed}});
    return grids;
}

RuleSet randomRulesOn(const Topology& grid, Random& random, std::size_t states, int percent,
                      bool is3d) {
    std::vector<double> weights(states);
    for (double& weight : weights) weight = double(random.below(8) + 1);
    RuleSetBuilder builder(weights, grid.shape(), is3d);
    if (grid.kind == GridKind::Irregular) {
        std::vector<StateId> turns(states);
        for (std::size_t i = 0; i < states; ++i)
            turns[i] = stateAt(i < 2 && states > 1 ? 1 - i : i);
        builder.setTurns(turns);
        percent = 100 - (100 - percent) / 4;  // a pair has to hold in four turns
    }
    return pairsWhere(builder, states,
                      [&](std::size_t, std::size_t) { return int(random.below(100)) < percent; })
        .build();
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
    return verify(modelOf(problem.rules), map, problem.lattice, Job()).legal();
}

}  // namespace tilewave::test
