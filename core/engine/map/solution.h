// A problem solved in one go, by a sweep where that suits it and otherwise by the Solver.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/engine/solver/solver.h"
#include "core/engine/sweep/sweep.h"

namespace tilewave {

/// Up to this many cells, Auto grows a map outwards from where it is most certain, which favours no
/// direction. Above it, a sweep is many times faster.
inline constexpr std::size_t largestGrown = std::size_t(128) * 128;

struct Solution {
    Outcome outcome = Outcome::Cancelled;
    Grid<StateId> states{};  // as far as it got
    std::uint64_t choices = 0;
    std::uint64_t repairs = 0;
    std::optional<Cell> conflict{};
    std::optional<std::size_t> unmetGoal{};
};

bool suitsSweep(const Problem& problem, Order order);
/// Whether a sweep would make the map with no guide to hide its streaks.
bool wouldStreak(const Model& model, const Settings& settings);
bool suitsBlocks(const Problem& problem, Order order);

/// Takes states that obey the rules. If they break a limit, the Solver changes those that it has
/// to. Throws Cancelled.
Solution keptToLimits(const Problem& problem, Solution solution, Job& job);

/// Returns nothing if the sweep fails. Throws Cancelled.
std::optional<Solution> solveBySweep(const Problem& problem, Job& job, const SweepWatcher& watcher);

/// Makes the choices that are left, reporting progress. The watcher is shown all the cells now and
/// then.
Solution finishSolving(Solver& solver, Job& job, const SweepWatcher& watcher = {});

/// Throws Cancelled.
Solution solve(const Problem& problem, Order order, Job& job, const SweepWatcher& watcher = {});

}  // namespace tilewave
