#include "core/engine/world/world.h"

#include <atomic>

#include "core/engine/blocks/modify_in_blocks.h"
#include "core/engine/blocks/starting_tiling.h"
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/guides/heights.h"
#include "core/engine/guides/landscape.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/rules/diagnosis.h"
#include "core/engine/work/parallel.h"

namespace tilewave {

namespace {

/// How far round a block its patches look.
constexpr int patchRim = 8;

bool isOfPatches(const Model& model, const Settings& settings) {
    return model.window == 1 && guideInUse(model, settings) == GuideKind::Patches;
}

Problem unguidedProblem(const Model& model, const Settings& settings, const Job& job) {
    ProblemBuilder whole(model, settings, {{}, settings.size});
    whole.requireAll(job);
    return whole.problem();
}

/// A block for which no patches are found stays as it is.
void patchBlock(const Model& model, const Settings& canvas, const Block& block,
                const Grid<StateId>& before, Grid<StateId>& states, const Job& job) {
    const Box around = block.cells.grown(canvas.lattice(), patchRim);
    Settings settings = canvas.windowOn({*canvas.world + around.origin, around.extent});
    settings.seed = hashOf(canvas.seed, block.key);
    settings.budget.reset();
    const Point corner = block.cells.origin - around.origin;
    Region cells(around.extent);
    forEachPoint(block.cells.extent, [&](Point at) { cells.set(corner + at, true); });
    const TileCells tiles(tilesOf(model, {settings.lattice(), 1}, around.partOf(before)));
    Job quiet(1, &job);
    const Rework rework = refill(model, settings, tiles, cells, quiet);
    if (rework.outcome != Outcome::Solved) return;
    cells.forEachSet(
        [&](Point at, bool) { states.at(around.origin + at) = stateAt(index(rework.map.at(at))); });
}

void patchBlocks(const Model& model, const Settings& canvas, const BlockLayers& layers,
                 Grid<StateId>& states, Job& job) {
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const std::vector<Block>& blocks = layers[layer];
        // A block looks into its neighbours, and must see the same whichever is solved first.
        const Grid<StateId> before = states;
        std::atomic<std::size_t> done = layer * blocks.size();
        forEachInParallel(blocks.size(), job.threads(), [&](std::size_t i) {
            patchBlock(model, canvas, blocks[i], before, states, job);
            job.report(++done, layers.size() * blocks.size());
        });
    }
}

/// Meets the pins and the painted terrain by mending the map round them, as a brush would. The
/// Solver would stray far from the world's own cells. Returns whether it succeeded.
bool mendToConstraints(const Model& model, const Settings& settings, Grid<StateId>& states,
                       Job& job) {
    const TileCells tiles(tilesOf(model, {settings.lattice(), 1}, states));
    const Region unmet = regionWhere(settings.size, [&](Point cell) {
        const std::optional<CellConstraint> constraint = constraintAt(settings, cell);
        return constraint && !constraint->isMetBy(model, tiles.at(cell));
    });
    const Rework rework = mend(model, settings, tiles, unmet, job);
    if (rework.outcome != Outcome::Solved) return false;
    rework.map.forEachDifference(
        tiles, [&](Point cell) { states.at(cell) = stateAt(index(rework.map.at(cell))); });
    return true;
}

}  // namespace

World::World(const Model& model, const Settings& settings, const Job& job)
    : model_(model), rules_(model.rules) {
    const int side = model.is3d() ? 24 : 96;
    Settings sample = settings.windowOn({{}, {side, side, settings.size.depth}});
    sample.seed = 0;
    sample.order = Order::Auto;
    if (!sample.mix.empty()) rules_ = guidanceWithGoals(model, sample, job).rules;
    if (guideInUse(model, sample) == GuideKind::Landscape && !model.is3d())
        sample = sampleOfWorld(sample);
    tiling_ = startingTiling(problemOf(sample, job), job);
}

Problem World::problemOf(const Settings& window, const Job& job) const {
    Problem problem = unguidedProblem(model_, window, job);
    problem.rules = rules_;
    if (guideInUse(model_, window) == GuideKind::Landscape)
        problem.guide = model_.rungs.empty() ? guidanceFor(model_, window, job).guide
                                             : rungGuide(model_, rules_, window, job);
    return problem;
}

Grid<StateId> World::solveCanvas(const Settings& canvas, const WorldBlocks& blocks,
                                 Job& job) const {
    Grid<StateId> states = repeatedOver(blocks.canvas, *tiling_);
    if (isOfPatches(model_, canvas))
        patchBlocks(model_, canvas, blocks.layers, states, job);
    else
        modifyInBlocks(problemOf(canvas, job), blocks.layers, states, job);
    return states;
}

Solution World::window(const Settings& settings, Job& job) const {
    const Extent solved = Footprint(settings.lattice(), model_.window).solved().extent;
    if (!tiling_) {
        const bool isProved = !model_.is3d() && countStates(innerStates(rules_, job)) == 0;
        return {isProved ? Outcome::Impossible : Outcome::GaveUp,
                Grid<StateId>(solved, StateId::None)};
    }
    const WorldBlocks blocks({*settings.world, solved},
                             isOfPatches(model_, settings) ? patchRim : 1);
    const Extent states = blocks.canvas.extent;
    const Extent tiles{states.width + model_.window - 1, states.height + model_.window - 1,
                       settings.size.depth};
    const Grid<StateId> canvas =
        solveCanvas(settings.windowOn({blocks.canvas.origin, tiles}), blocks, job);
    Solution solution{Outcome::Solved,
                      Box{*settings.world - blocks.canvas.origin, solved}.partOf(canvas)};
    if (!hasCellConstraints(settings) ||
        (model_.window == 1 && !model_.is3d() &&
         mendToConstraints(model_, settings, solution.states, job)))
        return solution;
    return keptToLimits(unguidedProblem(model_, settings, job), std::move(solution), job);
}

}  // namespace tilewave
