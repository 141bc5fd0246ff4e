// Rule sets for property tests, and the slow, plain answers to compare the solver's with.
#pragma once

#include "core/engine/random/random.h"
#include "core/engine/rules/model.h"
#include "core/engine/solver/problem.h"

namespace tilewave::test {

/// Each pair is allowed with a chance of `percent` in 100. Some weights are 0 if `zeroWeights`.
RuleSet randomRules(Random& random, std::size_t states, int percent, std::size_t axes = 2,
                    bool zeroWeights = false);

/// Each kind of grid, with each way of staggering it.
std::vector<Topology> everyTopology();

/// The same for any grid. Among irregular quads, the first two states are each other's quarter
/// turn, and the rest look the same in every turn.
RuleSet randomRulesOn(const Topology& grid, Random& random, std::size_t states, int percent,
                      bool is3d = false);

/// Every tile fits every other.
RuleSet freeRules(std::size_t states);

/// Neighbours differ.
RuleSet colouringRules(std::size_t colours);

/// One tile a state, named "t0", "t1" and so on.
Model modelOf(const RuleSet& rules);

StateSet setOf(const RuleSet& rules, std::initializer_list<std::size_t> states);

/// Tries every way to fill the lattice, with no propagation.
bool bruteForceSolves(const Problem& problem);

/// Whether verify() passes the states, and they keep to the problem's limits and weights.
bool isSolution(const Problem& problem, const Grid<StateId>& states);

}  // namespace tilewave::test
