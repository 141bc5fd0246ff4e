#include "core/engine/patches/patch_solver.h"

#include <algorithm>

#include "core/engine/examples/grounds.h"
#include "core/engine/patches/patchwork.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

/// Patches shrink as invention grows, and are never so large that few fit in the example.
int patchSideOf(const Atlas& atlas, int invention) {
    const int shorter = std::min(atlas.largestMap.width, atlas.largestMap.height);
    const int usual = std::max(std::clamp(shorter / 2, 4, 12), std::min(shorter / 12, 16));
    const int percent = invention < usualInvention ? 220 - invention * 120 / usualInvention
                                                   : 100 - (invention - usualInvention) * 50 /
                                                               (maxInvention - usualInvention);
    return std::clamp(usual * percent / 100, 3, 32);
}

/// For each sketched cell, the commonest state that shows its tile.
Grid<StateId> sketchOf(const ProblemBuilder& part, const Settings& settings) {
    if (settings.sketch.isBlank()) return {};
    const Model& model = part.model();
    std::vector<StateId> commonest(model.tiles.size(), StateId::None);
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i) {
        StateId& best = commonest[index(model.tileOf(stateAt(i)))];
        if (best == StateId::None || model.rules.weights()[i] > model.rules.weights()[index(best)])
            best = stateAt(i);
    }
    Grid<StateId> sketch(part.footprint().solved().extent, StateId::None);
    forEachPoint(sketch.extent(), [&](Point point) {
        if (const Pin pin = settings.sketch.at(part.onMap(point)))
            sketch.at(point) = commonest[index(pin.tile)];
    });
    return sketch;
}

/// Whether the thing would so fill the map as to make it a copy of the example.
bool isOversized(const Thing& thing, Extent map) {
    return thing.size.cellCount() > std::max<std::size_t>(600, map.cellCount() / 8);
}

std::optional<Frequency> frequencyOf(const Thing& thing, const Settings& settings) {
    const auto asked = settings.things.find(thing.key);
    return asked != settings.things.end() ? std::optional(asked->second) : std::nullopt;
}

}  // namespace

PatchSolver::PatchSolver(const ProblemBuilder& part, const Settings& settings, const Job& job)
    : atlas_(part.model(), job),
      request_{.problem = {part.model().rules, {}},
               .patchSide = patchSideOf(atlas_, settings.invention),
               .sketch = sketchOf(part, settings),
               .bias = Grid<std::int8_t>(atlas_.states.extent()),
               .banned = StateSet(part.model().rules.wordCount())},
      factors_(part.model().rules.stateCount(), 1),
      // A window on a world takes dozens of blocks.
      mostMade_(settings.world ? 1 : 10) {
    weighThings(settings);
    if (settings.beneath.hasCells() && !atlas_.example.data.grounds.empty())
        readBeneath(part, settings);
}

void PatchSolver::weighThings(const Settings& settings) {
    constexpr std::array<std::int8_t, 4> biases = {PatchRequest::bannedOrigin,
                                                   PatchRequest::bannedOrigin, 12, -12};
    constexpr std::array<double, 4> factors = {0, 0, 0.25, 3};
    const std::vector<Thing>& things = atlas_.example.things;
    Grid<double> factorAt(atlas_.states.extent(), 1);
    for (std::size_t number = things.size(); number-- > 0;) {
        const Thing& thing = things[number];
        std::optional<Frequency> frequency = frequencyOf(things[thing.whole], settings);
        if (!frequency && isOversized(thing, settings.size)) {
            frequency = Frequency::Absent;
            if (settings.wrap == Wrap() && thing.cutSides == 0)
                request_.oversized.push_back(number);
        }
        if (!frequency) continue;
        if (frequency == Frequency::Unique && thing.cutSides == 0)
            request_.once.insert(request_.once.begin(), number);
        for (const Point corner : thing.copies) {
            for (const Thing::Piece& piece : thing.pieces) {
                if (factorAt.at(corner + piece.offset) == 0) continue;
                request_.bias.at(corner + piece.offset) = biases[std::size_t(*frequency)];
                factorAt.at(corner + piece.offset) = factors[std::size_t(*frequency)];
            }
        }
    }
    weighStates(factorAt);
}

/// A state's factor is the mean over the places where the example has it.
void PatchSolver::weighStates(const Grid<double>& factorAt) {
    for (std::size_t state = 0; state < factors_.size(); ++state) {
        const std::vector<Cell>& origins = atlas_.originsOf[state];
        if (origins.empty()) continue;
        double sum = 0;
        for (const Cell origin : origins) sum += factorAt[origin];
        factors_[state] = sum / double(origins.size());
        if (sum == 0) insert(request_.banned, stateAt(state));
    }
}

/// Limits each cell to what may stand on its ground, and wants of each state as much as those
/// grounds have of it in the example.
void PatchSolver::readBeneath(const ProblemBuilder& part, const Settings& settings) {
    const GroundRules rules(atlas_.example);
    const Model& model = atlas_.model;
    const Extent extent = part.footprint().solved().extent;
    std::vector<std::size_t> cellsOn(atlas_.example.data.grounds.size());
    std::map<std::pair<int, GroundSet>, StateSet> known;
    forEachPoint(extent, [&](Point point) {
        const auto groundAt = [&](Point cell) { return int(settings.beneath.at(cell)) - 1; };
        const int ground = groundAt(part.onMap(point));
        if (ground < 0) return;
        ++cellsOn[ground];
        const GroundSet near = groundsNear(part.onMap(point), groundAt);
        const auto [entry, isNew] = known.try_emplace({ground, near}, model.rules.wordCount());
        for (std::size_t i = 0; isNew && i < factors_.size(); ++i)
            if (model.rules.weights()[i] != 0 && !contains(request_.banned, stateAt(i)) &&
                rules.allows(model.tileOf(stateAt(i)), ground, near))
                insert(entry->second, stateAt(i));
        if (countStates(entry->second) > 0) onGround_.add(extent.cellAt(point), entry->second);
    });
    for (std::size_t i = 0; i < factors_.size(); ++i)
        factors_[i] *= rules.demandFor(model.tileOf(stateAt(i)), cellsOn);
    request_.followsPlan = false;
    request_.oversized.clear();
}

void PatchSolver::joinTo(const TileMap& before, const std::vector<std::size_t>& elsewhere,
                         bool mayBreakRim) {
    std::erase_if(request_.once,
                  [&](std::size_t thing) { return std::ranges::count(elsewhere, thing) > 0; });
    request_.oversized.clear();
    request_.mayBreakRim = mayBreakRim;
    if (atlas_.model.window > 1) return;
    request_.before = Grid<StateId>(before.extent());
    std::ranges::transform(before.values(), request_.before.values().begin(),
                           [](TileId tile) { return stateAt(index(tile)); });
}

Problem PatchSolver::restricted(Problem problem) const {
    std::vector<double> weights(factors_.size());
    for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] = problem.rules.weights()[i] * factors_[i];
    problem.rules = problem.rules.withWeights(weights);

    // A pin outranks the ground.
    for (Cell cell = 0; !onGround_.empty() && cell < problem.lattice.extent.cellCount(); ++cell) {
        const StateSet* limit = problem.limits.find(cell);
        const StateSet* ground = onGround_.find(cell);
        if (ground != nullptr && (limit == nullptr || intersects(*limit, *ground)))
            problem.limits.add(cell, *ground);
    }
    return problem;
}

std::optional<Solution> PatchSolver::solve(const Problem& problem, Job& job,
                                           const SweepWatcher& watcher) const {
    // A small map is at the mercy of a few patches, so it is the best of several.
    constexpr int mostFailures = 3;
    constexpr std::size_t cellsInAll = 9000;
    const std::size_t cells =
        problem.lattice.extent.cellCount() - std::size_t(std::ranges::count(problem.ignored, true));
    const int wanted =
        int(std::clamp<std::size_t>(cellsInAll / std::max<std::size_t>(1, cells), 1, mostMade_));
    if (atlas_.origins.empty() || !problem.constraints.empty()) return std::nullopt;
    PatchRequest request = request_;
    request.problem = problem;
    std::uint64_t choices = 0;
    std::optional<Patchwork> best;
    for (int made = 0, failures = 0; made < wanted && failures < mostFailures;) {
        request.problem.seed = hashOf(problem.seed, made + failures);
        Patchwork laid = layPatchwork(atlas_, request, job, watcher);
        choices += laid.solution.choices;
        if (choices > problem.budget.value_or(UINT64_MAX))
            return Solution{Outcome::GaveUp, Grid<StateId>(problem.lattice.extent, StateId::None),
                            choices};
        if (laid.solution.outcome != Outcome::Solved) {
            ++failures;
            // The place of an oversized thing may have been at fault.
            request.oversized.clear();
            continue;
        }
        ++made;
        if (!best || laid.cost < best->cost) best = std::move(laid);
    }
    if (!best) return std::nullopt;
    best->solution.choices = choices;
    return std::move(best->solution);
}

}  // namespace tilewave
