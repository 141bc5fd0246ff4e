#include "core/engine/blocks/modify_in_blocks.h"

#include <atomic>
#include <memory>

#include "core/engine/rules/diagnosis.h"
#include "core/engine/solver/solver.h"
#include "core/engine/solver/subproblem.h"
#include "core/engine/sweep/block_solver.h"
#include "core/engine/sweep/numbered_sets.h"
#include "core/engine/sweep/word_sets.h"
#include "core/engine/work/parallel.h"

namespace tilewave {

namespace {

/// Solves a block inside its window, for one thread.
using FillBlock =
    std::function<BlockReport(const Box& block, const Box& window, std::uint64_t seed)>;

template <typename Sets>
FillBlock sweepingFiller(const Problem& problem, const StateSet& inner, Grid<StateId>& states,
                         const Job& job) {
    // Further than a sweep's, since the far side of the block has to be seen coming.
    const std::size_t reach = problem.guide ? longestReach : 12;
    return [reach, solver = std::make_shared<BlockSolver<Sets, true>>(problem, inner, states, job)](
               const Box& block, const Box& window, std::uint64_t seed) {
        return solver->solve(block, window, reach, seed);
    };
}

/// For what a BlockSolver cannot take: floors, and staggered diamonds.
FillBlock generalFiller(const Problem& whole, Grid<StateId>& states, const Job& job) {
    return [&](const Box& block, const Box& window, std::uint64_t seed) {
        Subproblem part(whole, window);
        Problem& problem = part.problem;
        problem.seed = seed;
        problem.order = CellOrder::Scanline;
        problem.budget = 200 + 3 * block.extent.cellCount();
        if (whole.guide)
            problem.guide = {whole.guide->weights, part.partOf(whole.guide->tableOf),
                             whole.guide->namesStates};
        const Point corner = block.origin - window.origin;
        forEachPoint(window.extent, [&](Point at) {
            if (!block.extent.contains(at - corner)) part.fix(at, states.at(part.inWhole(at)));
        });
        Job quiet(1, &job);
        Solver solver(std::move(problem), quiet);
        const bool isSolved = solver.run() == Outcome::Solved;
        job.checkpoint();
        if (isSolved)
            forEachPoint(block.extent, [&](Point at) {
                states.at(part.inWhole(corner + at)) = solver.wave().settled().at(corner + at);
            });
        return BlockReport{.isSolved = isSolved, .choices = solver.choices()};
    };
}

FillBlock fillerFor(const Problem& problem, const StateSet& inner, Grid<StateId>& states,
                    const Job& job) {
    const RuleSet& rules = problem.rules;
    if (rules.is3d() || problem.lattice.topology.kind == GridKind::Staggered)
        return generalFiller(problem, states, job);
    if (rules.wordCount() == 1)
        return (rules.isHexagonal()
                    ? sweepingFiller<WordSets<hexagonSides.size()>>
                    : sweepingFiller<WordSets<squareSides.size()>>)(problem, inner, states, job);
    return (rules.isHexagonal()
                ? sweepingFiller<NumberedSets<hexagonSides.size()>>
                : sweepingFiller<NumberedSets<squareSides.size()>>)(problem, inner, states, job);
}

/// Returns the number of choices.
std::uint64_t fillOrHalve(const FillBlock& fill, const Lattice& lattice, Box block,
                          std::uint64_t seed) {
    constexpr int shortestHalved = 6;
    const BlockReport report = fill(block, block.grown(lattice, 1), seed);
    const std::size_t axis = block.extent.height > block.extent.width ? 1 : 0;
    if (report.isSolved || block.extent[axis] < shortestHalved) return report.choices;
    Box rest = block;
    block.extent[axis] /= 2;
    rest.origin[axis] += block.extent[axis];
    rest.extent[axis] -= block.extent[axis];
    const std::uint64_t choices =
        report.choices + fillOrHalve(fill, lattice, block, hashOf(seed, 0));
    return choices + fillOrHalve(fill, lattice, rest, hashOf(seed, 1));
}

}  // namespace

std::uint64_t modifyInBlocks(const Problem& problem, const BlockLayers& layers,
                             Grid<StateId>& states, Job& job, const SweepWatcher& watcher) {
    const StateSet inner = innerStates(problem.rules, job);
    if (countStates(inner) == 0 && !problem.rules.is3d()) return 0;
    std::size_t total = 0;
    for (const std::vector<Block>& layer : layers) total += layer.size();
    std::vector<FillBlock> fillers(threadCount(job.threads()));
    std::atomic<std::uint64_t> choices = 0;
    std::atomic<std::size_t> done = 0;
    for (const std::vector<Block>& layer : layers) {
        if (layer.empty()) continue;
        std::atomic<std::size_t> nextFiller = 0;
        std::atomic<std::size_t> next = 0;
        runOnThreads(unsigned(std::min(fillers.size(), layer.size())), [&] {
            FillBlock& fill = fillers[nextFiller++];
            if (!fill) fill = fillerFor(problem, inner, states, job);
            for (std::size_t i = next++; i < layer.size(); i = next++) {
                choices += fillOrHalve(fill, problem.lattice, layer[i].cells,
                                       hashOf(problem.seed, layer[i].key));
                job.report(++done, total);
            }
        });
        if (watcher) watcher({{}, states.extent()}, states);
    }
    return choices;
}

}  // namespace tilewave
