#include "core/engine/goals/pursuit.h"

#include <variant>

#include "core/engine/goals/counter.h"
#include "core/engine/goals/goal_check.h"
#include "core/engine/goals/wayfinder.h"
#include "core/engine/map/problem_builder.h"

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

/// Multiplies the weights of the goal's tiles. Where they were 0, they stay so.
void slant(Problem& problem, const Model& model, const Goal& goal, double factor) {
    const std::vector<Passage> members = passagesOf(model, goal);
    std::vector<double> weights(problem.rules.weights().begin(), problem.rules.weights().end());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const bool isMember = members[index(model.tileOf(stateAt(i)))] != 0;
        // No weight may grow, so to favour some is to shrink the rest.
        const double shrink = isMember ? std::min(1.0, factor) : 1 / std::max(1.0, factor);
        weights[i] *= shrink;
        if (!problem.guide) continue;
        for (std::vector<Weight>& table : problem.guide->weights)
            table[i] = std::max(std::min<Weight>(1, table[i]), Weight(table[i] * shrink));
    }
    if (std::ranges::max(weights) > 0) problem.rules = problem.rules.withWeights(weights);
}

/// A tile that was too common is left out, since adding a few is easier than removing many.
double slantAfter(const Model& model, const Settings& settings, const Solution& failed) {
    constexpr double favour = 16;
    const Goal& goal = settings.goals[failed.unmetGoal.value_or(0)];
    if (goal.kind != Goal::Kind::Count) return favour;
    const TileMap map = tilesOf(model, Footprint(settings.lattice(), model.window), failed.states);
    return checkGoal(model, map, settings.wrap, goal).found > goal.most ? 0 : favour;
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
    constexpr std::size_t slantedTries = 5;
    const std::size_t plainTries = std::clamp<std::size_t>(8192 / settings.size.cellCount(), 1, 20);
    const std::uint64_t budget = settings.budget.value_or(defaultBudget(settings.lattice()));
    Problem trial = problem;
    Solution last;
    for (std::size_t attempt = 1;; trial.seed = hashOf(problem.seed, ++attempt)) {
        Solution solution = solve(trial, settings.order, job, watcher);
        solution.choices += last.choices;
        // That slanted weights give no map proves nothing.
        if (solution.outcome != Outcome::Solved) return attempt > 1 ? last : solution;
        meetGoals(model, settings,
                  {.rules = problem.rules, .lattice = problem.lattice, .seed = trial.seed},
                  start.wave(), solution, job);
        solution.conflict.reset();
        // Cut short, the changes may have come to another map than they would have.
        if (solution.outcome == Outcome::Solved && solution.choices >= budget)
            solution.outcome = Outcome::GaveUp;
        if (solution.outcome != Outcome::GaveUp || attempt == plainTries + slantedTries ||
            solution.choices >= budget)
            return solution;
        last = std::move(solution);
        if (attempt >= plainTries)
            slant(trial, model, settings.goals[last.unmetGoal.value_or(0)],
                  slantAfter(model, settings, last));
    }
}

}  // namespace tilewave
