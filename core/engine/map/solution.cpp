#include "core/engine/map/solution.h"

namespace tilewave {

bool suitsSweep(const Problem& problem, Order order) {
    // Many states make growing slow sooner. But a sweep learns of pins and edges only when it gets
    // to them, and they are better met by growing for as long as that is bearable.
    constexpr std::size_t mostWeight = 7;
    const std::size_t weight =
        problem.limits.empty() ? std::min(problem.rules.wordCount(), mostWeight) : 1;
    return order == Order::Auto && problem.method == Method() && !problem.rules.is3d() &&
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
    if (suitsSweep(problem, order))
        if (std::optional<Solution> swept = solveBySweep(problem, job, watcher))
            return std::move(*swept);
    Solver solver(problem, job);
    Solution solution = finishSolving(solver, job, watcher);
    job.checkpoint();
    return solution;
}

}  // namespace tilewave
