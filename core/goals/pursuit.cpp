#include "core/goals/pursuit.h"

#include <variant>

#include "core/goals/counter.h"
#include "core/goals/wayfinder.h"

namespace tilewave {
namespace {

using Pursuer = std::variant<Wayfinder, Counter>;

/// The rounds that may pass with no new best.
constexpr int patience = 16;

/// The goal that was furthest from holding at the end, or nothing if all hold.
std::optional<std::size_t> pursue(std::vector<Pursuer>& pursuers, const DraftMap& map, Job& job) {
    std::vector<std::uint64_t> shortfalls(pursuers.size());
    std::uint64_t first = 0;
    std::uint64_t least = UINT64_MAX;
    for (int stalled = 0;; ++stalled) {
        std::uint64_t total = 0;
        for (std::size_t i = 0; i < pursuers.size(); ++i)
            total += shortfalls[i] =
                std::visit([](auto& pursuer) { return pursuer.advance(); }, pursuers[i]);
        if (total == 0) return std::nullopt;
        first = std::max(first, total);
        job.report(first - total, first);
        if (total < least) stalled = 0;
        least = std::min(least, total);
        if (stalled == patience || (!map.hasBudget() && stalled > 0))
            return std::ranges::max_element(shortfalls) - shortfalls.begin();
    }
}

void meetGoals(const Model& model, const Settings& settings, const Problem& problem,
               const Wave& possible, Solution& solution, Job& job) {
    DraftMap map(model, settings, problem, possible, solution, job);
    std::vector<Pursuer> pursuers;
    for (const Goal& goal : settings.goals) {
        const std::size_t number = pursuers.size();
        pursuers.push_back(goal.kind == Goal::Kind::Count ? Pursuer(Counter(map, number, goal))
                                                          : Wayfinder(map, number, goal));
        if (std::visit([](const auto& pursuer) { return pursuer.isHopeless(); }, pursuers.back())) {
            solution.outcome = Outcome::Impossible;
            solution.unmetGoal = number;
            return;
        }
    }
    solution.unmetGoal = pursue(pursuers, map, job);
    if (solution.unmetGoal) solution.outcome = Outcome::GaveUp;
}

}  // namespace

Solution solveForGoals(const Model& model, const Settings& settings, const Problem& problem,
                       Job& job, const SweepWatcher& watcher) {
    // Made and not stepped, a solver has what is possible in each cell.
    const Solver start({.rules = problem.rules,
                        .lattice = problem.lattice,
                        .limits = problem.limits,
                        .order = CellOrder::Scanline},
                       job);
    job.checkpoint();
    const std::size_t tries = std::clamp<std::size_t>(8192 / settings.size.cellCount(), 2, 24);
    const std::uint64_t budget = settings.budget.value_or(defaultBudget(settings.lattice()));
    Problem trial = problem;
    for (std::uint64_t spent = 0, attempt = 1;; trial.seed = hashOf(problem.seed, ++attempt)) {
        Solution solution = solve(trial, settings.order, job, watcher);
        solution.choices += spent;
        if (solution.outcome != Outcome::Solved) return solution;
        meetGoals(model, settings, trial, start.wave(), solution, job);
        solution.conflict.reset();
        spent = solution.choices;
        // Cut short, the changes may have come to another map than they would have.
        if (solution.outcome == Outcome::Solved && spent >= budget)
            solution.outcome = Outcome::GaveUp;
        if (solution.outcome != Outcome::GaveUp || attempt == tries || spent >= budget)
            return solution;
    }
}

}  // namespace tilewave
