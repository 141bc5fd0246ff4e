#include "core/engine/map/solution.h"

#include "core/engine/blocks/modify_in_blocks.h"
#include "core/engine/blocks/starting_tiling.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/map/problem_builder.h"
#include "core/engine/rules/diagnosis.h"

namespace tilewave {

namespace {

Solution solveWhole(const Problem& problem, Order order, Job& job, const SweepWatcher& watcher) {
    if (suitsSweep(problem, order))
        if (std::optional<Solution> swept = solveBySweep(problem, job, watcher))
            return std::move(*swept);
    Solver solver(problem, job);
    Solution solution = finishSolving(solver, job, watcher);
    job.checkpoint();
    return solution;
}

bool keepsToLimits(const Problem& problem, const Grid<StateId>& states) {
    for (Cell cell = 0; !problem.limits.empty() && cell < states.values().size(); ++cell)
        if (const StateSet* limit = problem.limits.find(cell);
            limit != nullptr && !contains(*limit, states[cell]))
            return false;
    return true;
}

/// Whether the map lacks much of what the rules are made of. A shape that cannot close, such as a
/// tower that must reach the ground, never grows inside a block.
bool isImpoverished(const Problem& problem, const Grid<StateId>& states, const Job& job) {
    if (problem.guide || problem.rules.is3d()) return false;
    StateSet used(problem.rules.wordCount());
    // Near an edge, such shapes can run off the map.
    Box middle{{}, states.extent()};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        middle.origin[axis] = problem.lattice.wrap[axis] ? 0 : middle.extent[axis] / 3;
        middle.extent[axis] -= 2 * middle.origin[axis];
    }
    middle.forEachCell(problem.lattice, [&](Cell cell) { insert(used, states[cell]); });
    std::uint64_t all = 0;
    std::uint64_t lacking = 0;
    for (const StateId state : listOf(innerStates(problem.rules, job))) {
        all += problem.rules.weights()[index(state)];
        lacking += contains(used, state) ? 0 : problem.rules.weights()[index(state)];
    }
    return lacking > all / 8;
}

Solution solveInBlocks(const Problem& problem, Job& job, const SweepWatcher& watcher) {
    const auto modified = [&](Solution start) {
        if (start.outcome == Outcome::Solved)
            start.choices +=
                modifyInBlocks(problem, blocksOver(problem.lattice), start.states, job, watcher);
        return start;
    };
    Solution solution;
    if (const auto tiling = startingTiling(problem, job))
        solution = modified({Outcome::Solved, repeatedOver({{}, problem.lattice.extent}, *tiling)});
    // A whole map has its pins and edges right. It is second best, since lines that cannot end run
    // on through every block.
    const bool hasMap = solution.outcome == Outcome::Solved;
    if (!hasMap || isImpoverished(problem, solution.states, job) ||
        (suitsSweep(problem, Order::Auto) && !keepsToLimits(problem, solution.states))) {
        Solution whole = modified(solveWhole(problem, Order::Auto, job, watcher));
        if (!hasMap || whole.outcome != Outcome::GaveUp) solution = std::move(whole);
    }
    if (solution.outcome != Outcome::Solved) return solution;
    if (solution.choices <= problem.budget.value_or(UINT64_MAX))
        return keptToLimits(problem, std::move(solution), job);
    return {Outcome::GaveUp, Grid<StateId>(problem.lattice.extent, StateId::None), *problem.budget};
}

}  // namespace

bool wouldStreak(const Model& model, const Settings& settings) {
    return settings.order == Order::Auto && !settings.world &&
           guideInUse(model, settings) == GuideKind::None &&
           suitsSweep(ProblemBuilder(model, settings, {{}, settings.size}).problem(), Order::Auto);
}

bool suitsBlocks(const Problem& problem, Order order) {
    const Lattice& lattice = problem.lattice;
    for (std::size_t axis = 0; axis < 2; ++axis)
        if (lattice.wrap[axis] && lattice.extent[axis] < shortestWrappedInBlocks) return false;
    const bool isLargeAndWraps =
        lattice.wrap != Wrap() &&
        std::size_t(lattice.extent.width) * lattice.extent.height > largestGrown;
    return (order == Order::Blocks || (order == Order::Auto && isLargeAndWraps)) &&
           problem.method == Method() && problem.constraints.empty() && problem.ignored.empty() &&
           !problem.quota && lattice.topology.kind != GridKind::Irregular;
}

Solution keptToLimits(const Problem& problem, Solution solution, Job& job) {
    if (keepsToLimits(problem, solution.states)) return solution;
    Problem steered = problem;
    steered.target = std::move(solution.states);
    return solveWhole(steered, Order::Fewest, job, {});
}

bool suitsSweep(const Problem& problem, Order order) {
    // Many states make growing slow sooner. But a sweep learns of pins and edges only when it gets
    // to them, and they are better met by growing for as long as that is bearable.
    constexpr std::size_t mostWeight = 7;
    const std::size_t weight =
        problem.limits.empty() ? std::min(problem.rules.wordCount(), mostWeight) : 1;
    return !isTextbook(order) && problem.method == Method() && !problem.rules.is3d() &&
           (problem.lattice.topology.isPlain() || problem.rules.isHexagonal()) &&
           problem.lattice.wrap == Wrap() && problem.constraints.empty() &&
           problem.lattice.extent.cellCount() * weight > largestGrown;
}

std::optional<Solution> solveBySweep(const Problem& problem, Job& job,
                                     const SweepWatcher& watcher) {
    std::optional<Swept> swept = sweep(problem, job, watcher);
    if (!swept) return std::nullopt;
    return Solution{swept->isWithinBudget ? Outcome::Solved : Outcome::GaveUp,
                    std::move(swept->states), swept->choices, swept->repairs};
}

Solution finishSolving(Solver& solver, Job& job, const SweepWatcher& watcher) {
    constexpr int stepsBetweenReports = 64;
    constexpr std::size_t showings = 24;
    const Grid<StateId>& states = solver.wave().settled();
    const std::size_t cells = states.values().size();
    for (std::size_t shown = 0; !solver.outcome();) {
        const std::size_t done = cells - solver.wave().openCount();
        job.publish(done, cells);
        if (watcher && done > shown + cells / showings) {
            shown = done;
            watcher({{}, states.extent()}, states);
        }
        for (int i = 0; i < stepsBetweenReports; ++i) solver.step();
    }
    return {*solver.outcome(), states, solver.choices(), solver.repairs(), solver.lastConflict()};
}

Solution solve(const Problem& problem, Order order, Job& job, const SweepWatcher& watcher) {
    return suitsBlocks(problem, order) ? solveInBlocks(problem, job, watcher)
                                       : solveWhole(problem, order, job, watcher);
}

}  // namespace tilewave
