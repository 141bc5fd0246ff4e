#include "core/engine/goals/goal_solver.h"

#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/problem_builder.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

using Repairs = std::vector<std::unique_ptr<GoalRepair>>;

/// The rounds that may pass with no new best.
constexpr int patience = 16;

/// Returns the goal that was furthest from holding at the end, or nothing if all hold.
std::optional<std::size_t> repairInRounds(const Repairs& repairs, const DraftMap& map, Job& job) {
    std::vector<std::uint64_t> shortfalls(repairs.size());
    std::uint64_t first = 0;
    std::uint64_t least = UINT64_MAX;
    for (int stalled = 0;; ++stalled) {
        std::uint64_t total = 0;
        for (std::size_t i = 0; i < repairs.size(); ++i)
            total += shortfalls[i] = repairs[i]->advance();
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
    Repairs repairs;
    for (const Goal& goal : settings.goals) {
        const std::size_t number = repairs.size();
        if (repairs.emplace_back(goal.type->repair(map, number))->isImpossible()) {
            solution.outcome = Outcome::Impossible;
            solution.unmetGoal = number;
            return;
        }
    }
    solution.unmetGoal = repairInRounds(repairs, map, job);
    if (solution.unmetGoal) solution.outcome = Outcome::GaveUp;
}

/// Returns the first goal that has a constraint, which is blamed if no map is found.
std::optional<std::size_t> addConstraints(Problem& problem, const Model& model,
                                          const Settings& settings) {
    std::optional<std::size_t> first;
    for (const Goal& goal : settings.goals) {
        if (goal.type->constraint == nullptr) continue;
        problem.constraints.emplace_back(
            [&] { return goal.type->constraint(model, settings, goal); });
        if (problem.guide && goal.type->steerGuide != nullptr)
            goal.type->steerGuide(model, problem.lattice, goal, *problem.guide);
        if (!first) first = &goal - settings.goals.data();
    }
    return first;
}

/// Multiplies the weights of the goal's tiles. Where they were 0, they stay so.
void biasWeights(Problem& problem, const Model& model, const Goal& goal, double factor) {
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

/// The factor for the weights of the goal that failed. A tile that was too common is left out,
/// since adding a few is easier than removing many.
double biasAfter(const Model& model, const Settings& settings, const Solution& failed) {
    constexpr double favour = 16;
    const Goal& goal = settings.goals[failed.unmetGoal.value_or(0)];

    const TileMap map = tilesOf(model, Footprint(settings.lattice(), model.window), failed.states);
    return checkGoal(model, map, settings.lattice(), goal).hasTooMany ? 0 : favour;
}

/// Before its first step, a solver of this has in its wave what is possible in each cell.
Problem unsteered(const Problem& problem) {
    return {.rules = problem.rules,
            .lattice = problem.lattice,
            .limits = problem.limits,
            .order = CellOrder::Scanline};
}

}  // namespace

Solution repairForGoals(const Model& model, const Settings& settings, const Problem& problem,
                        Grid<StateId> states, Job& job) {
    const Solver start(unsteered(problem), job);
    job.checkpoint();
    constexpr std::uint64_t mostTries = 8;
    if (start.outcome().value_or(Outcome::Solved) != Outcome::Solved)
        return {*start.outcome(), std::move(states)};
    for (std::uint64_t tries = 1;; ++tries) {
        Solution solution{Outcome::Solved, states};
        meetGoals(model, settings,
                  {.rules = problem.rules,
                   .lattice = problem.lattice,
                   .seed = hashOf(problem.seed, tries)},
                  start.wave(), solution, job);
        if (solution.outcome != Outcome::GaveUp || tries == mostTries) return solution;
    }
}

Guidance guidanceWithGoals(const Model& model, Settings settings, const Job& job) {
    // Air is left out only of a mix that the user gave, and that does not name it.
    if (model.air != TileId::None &&
        (settings.mix.empty() || settings.mix.contains(model.tiles[index(model.air)].name))) {
        Model withAirCounted = model;
        withAirCounted.air = TileId::None;
        return guidanceWithGoals(withAirCounted, settings, job);
    }
    for (const Goal& goal : settings.goals)
        if (goal.type->steerMix != nullptr) goal.type->steerMix(model, settings, goal);
    return guidanceFor(model, settings, job);
}

Solution solveForGoals(const Model& model, const Settings& settings, const Problem& problem,
                       Job& job, const std::function<Solution(const Problem&)>& solveOnce) {
    const Solver start(unsteered(problem), job);
    job.checkpoint();
    constexpr std::size_t biasedTries = 5;
    const std::size_t plainTries = std::clamp<std::size_t>(8192 / settings.size.cellCount(), 1, 20);
    const std::uint64_t budget = settings.budget.value_or(defaultBudget(settings.lattice()));
    Problem trial = problem;
    const std::optional<std::size_t> firstHeld = addConstraints(trial, model, settings);
    Solution last;
    for (std::size_t attempt = 1;; trial.seed = hashOf(problem.seed, ++attempt)) {
        Solution solution = solveOnce(trial);
        solution.choices += last.choices;
        if (solution.outcome != Outcome::Solved && start.outcome() != Outcome::Impossible)
            solution.unmetGoal = firstHeld;
        // A failure under biased weights proves nothing.
        if (solution.outcome != Outcome::Solved) return attempt > 1 ? last : solution;
        meetGoals(model, settings,
                  {.rules = problem.rules, .lattice = problem.lattice, .seed = trial.seed},
                  start.wave(), solution, job);
        solution.conflict.reset();
        // Repairs that the budget cut short may have led to another map than this seed's.
        if (solution.outcome == Outcome::Solved && solution.choices >= budget)
            solution.outcome = Outcome::GaveUp;
        if (solution.outcome != Outcome::GaveUp || attempt == plainTries + biasedTries ||
            solution.choices >= budget)
            return solution;
        last = std::move(solution);
        if (attempt >= plainTries)
            biasWeights(trial, model, settings.goals[last.unmetGoal.value_or(0)],
                        biasAfter(model, settings, last));
    }
}

}  // namespace tilewave
