#include "core/engine/generation/generation.h"

#include "core/engine/goals/goal_check.h"
#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/clash.h"
#include "core/engine/map/guide_choice.h"
#include "core/engine/patches/patch_solver.h"
#include "core/engine/world/world.h"

namespace tilewave {

Generation::Generation(Model model, const Settings& settings, Job& job, Method method,
                       Recorder* recorder)
    : model_(std::move(model)),
      settings_(settings),
      job_(job),
      method_(method),
      recorder_(recorder),
      footprint_(settings.lattice(), model_.window) {}

Problem Generation::problem() const {
    ProblemBuilder whole(model_, settings_, {{}, settings_.size});
    whole.requireAll(job_);
    Problem problem = whole.problemUnder(guidanceWithGoals(model_, settings_, job_));
    problem.method = method_;
    return problem;
}

/// Makes the map in advance, by a sweep, from patches or to meet goals. Returns nothing if the
/// Solver's own steps are to make it.
std::optional<Solution> Generation::plan(const Problem& problem,
                                         const SweepWatcher& watcher) const {
    if (settings_.world) return World(model_, settings_, job_).window(settings_, job_);
    // Goals are met by the usual method, whichever one the steps then take to that map.
    if (method_ != Method() && (settings_.goals.empty() || method_.remedy == Remedy::KeepGoing))
        return std::nullopt;
    std::optional<PatchSolver> patches;
    if (guideInUse(model_, settings_) == GuideKind::Patches)
        patches.emplace(ProblemBuilder(model_, settings_, {{}, settings_.size}), settings_, job_);
    // Where no patches fit, the plain solver still finds a map, or proves that there is none.
    const auto solveOnce = [&](const Problem& trial) {
        if (!patches) return solve(trial, settings_.order, job_, watcher);
        const Problem restricted = patches->restricted(trial);
        std::optional<Solution> laid = patches->solve(restricted, job_, watcher);
        return laid ? std::move(*laid) : solve(restricted, settings_.order, job_, watcher);
    };
    if (!settings_.goals.empty()) {
        Problem usual = problem;
        usual.method = {};
        return solveForGoals(model_, settings_, usual, job_, solveOnce);
    }
    if (patches || suitsBlocks(problem, settings_.order)) return solveOnce(problem);
    return suitsSweep(problem, settings_.order) ? solveBySweep(problem, job_, watcher)
                                                : std::nullopt;
}

Solver& Generation::solver() {
    if (solver_) return *solver_;
    Problem stepped = problem();
    if (std::optional<Solution> planned = plan(stepped, {})) {
        stepped.target = planned->states;
        if (planned->outcome == Outcome::Solved)
            stepped.budget.reset();
        else
            failedPlan_ = std::move(planned);
    }
    solver_ = std::make_unique<Solver>(std::move(stepped), job_, recorder_);
    return *solver_;
}

TileId Generation::tileAt(Point point) {
    return footprint_.tileAt(model_, solver().wave().settled()[footprint_.ownerCell(point)], point);
}

Solution Generation::solution(const SweepWatcher& watcher) {
    if (!solver_ && recorder_ == nullptr) {
        if (settings_.world) return World(model_, settings_, job_).window(settings_, job_);
        // A sweep would find such a clash only after it had tried every way round it.
        if (method_ == Method() && settings_.size.cellCount() > largestGrown)
            if (const std::optional<Point> pin = plainlyClashingPin(model_, settings_, job_))
                return {Outcome::Impossible,
                        Grid<StateId>(footprint_.solved().extent, StateId::None), 0, 0,
                        footprint_.ownerCell(*pin)};
        Problem whole = problem();
        if (std::optional<Solution> planned = plan(whole, watcher)) return std::move(*planned);
        solver_ = std::make_unique<Solver>(std::move(whole), job_);
    }
    Solution stepped = finishSolving(solver(), job_, watcher);
    return failedPlan_ ? *failedPlan_ : std::move(stepped);
}

MapResult Generation::finish(const MapWatcher& watcher) {
    const auto showTiles = [&](const Box& cells, const Grid<StateId>& states) {
        TileMap tiles(cells.extent);
        forEachPoint(cells.extent, [&](Point inside) {
            const StateId state = states.at(cells.origin + inside);
            tiles.at(inside) = state >= StateId::Error ? TileId::None : model_.tileOf(state);
        });
        watcher(cells.origin, std::move(tiles));
    };
    try {
        return resultOf(solution(watcher ? showTiles : SweepWatcher()));
    } catch (const Cancelled&) {
        return {};
    }
}

MapResult Generation::windowOf(const World& world) const {
    return resultOf(world.window(settings_, job_));
}

MapResult Generation::repair(const TileMap& map) const {
    Grid<StateId> states(map.extent());
    std::ranges::transform(map.values(), states.values().begin(),
                           [](TileId tile) { return stateAt(index(tile)); });
    return resultOf(repairForGoals(model_, settings_, problem(), std::move(states), job_));
}

MapResult Generation::resultOf(const Solution& solution) const {
    MapResult result;
    result.outcome = solution.outcome;
    result.map = tilesOf(model_, footprint_, solution.states);
    result.choices = solution.choices;
    result.repairs = solution.repairs;
    result.unmetGoal = solution.unmetGoal;
    if (solution.conflict) result.conflict = solution.states.extent().pointOf(*solution.conflict);
    if (result.outcome == Outcome::Solved) {
        result.verdict = verify(model_, result.map, settings_.lattice(), job_);
        for (std::size_t i = 0; i < settings_.goals.size() && !result.unmetGoal; ++i)
            if (!checkGoal(model_, result.map, settings_.lattice(), settings_.goals[i]).holds)
                result.unmetGoal = i;
        if (result.unmetGoal) result.outcome = Outcome::GaveUp;
        return result;
    }
    result.openCells = std::ranges::count(result.map.values(), TileId::None);
    if (result.outcome == Outcome::Stuck || method_.remedy == Remedy::KeepGoing)
        forEachPoint(settings_.size, [&](Point point) {
            if (solution.states[footprint_.ownerCell(point)] == StateId::Error)
                result.errors.push_back(point);
        });
    if (result.outcome == Outcome::Impossible && result.conflict)
        result.clash = clashNear(model_, settings_, *result.conflict, job_);
    return result;
}

std::uint64_t workingMemory(const Model& model, Extent size) {
    // Beside its bitset a cell has flags, a state, a tile, a guide and a place in the order.
    // A hexagon also lists its neighbours.
    const std::uint64_t otherBytes = model.rules.isHexagonal() ? 48 : 16;
    return size.cellCount() * (model.rules.wordCount() * sizeof(Word) + otherBytes);
}

}  // namespace tilewave
