#include "core/engine/map/problem_builder.h"

#include <cmath>

#include "core/engine/map/guide_choice.h"
#include "core/engine/map/solution.h"
#include "core/engine/rules/rim.h"

namespace tilewave {
namespace {

CellOrder cellOrderFor(const Model& model, const Settings& settings) {
    const Extent size = settings.size;
    switch (settings.order) {
    case Order::Entropy: return CellOrder::Entropy;
    case Order::Fewest: return CellOrder::Fewest;
    case Order::Scanline: return CellOrder::Scanline;
    case Order::Auto:
    case Order::Blocks: break;
    }
    // Built from the ground up, the weights say how tall things grow. In any other order the sky
    // is chosen first, and presses them flat.
    if (size.cellCount() > largestGrown || size.depth > 1) return CellOrder::Scanline;
    if (model.hasRungs()) return CellOrder::Fewest;
    // In any other order, one cell that strays from a Wang set's plan can spread ahead of the rest.
    return guideInUse(model, settings) == GuideKind::Landscape ? CellOrder::Scanline
                                                               : CellOrder::Entropy;
}

/// The whole map's problem with no limits, which takes no time to make however large the map is.
Problem unlimitedProblem(const Model& model, const Settings& settings) {
    Problem problem{
        .rules = model.rules,
        .lattice = Footprint(settings.lattice(), model.window).solved(),
        .seed = settings.seed,
        .coherence = static_cast<std::uint32_t>(std::lround(settings.coherence * noCoherence)),
        .budget = settings.budget};
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        problem.tileOfState.push_back(model.tileOf(stateAt(i)));
    return problem;
}

}  // namespace

ProblemBuilder::ProblemBuilder(const Model& model, const Settings& settings, const Box& box)
    : model_(model),
      settings_(settings),
      lattice_(box.cutFrom(settings.lattice())),
      footprint_(lattice_, model.window),
      part_(unlimitedProblem(model, settings), {box.origin, footprint_.solved().extent}) {
    part_.problem.order = cellOrderFor(model, settings);
}

void ProblemBuilder::require(Point point, const CellConstraint& constraint) {
    part_.limit(footprint_.ownerOf(point), statesMeeting(point, constraint));
}

void ProblemBuilder::requireAll(const Job& job) {
    if (!hasCellConstraints(settings_)) return;
    forEachPoint(lattice_.extent, [&](Point point) {
        if (point.x == 0) job.checkpoint();
        if (const auto constraint = constraintOn(point)) require(point, *constraint);
    });
}

const StateSet& ProblemBuilder::statesMeeting(Point point, const CellConstraint& constraint) {
    return statesAt(point - footprint_.ownerOf(point), constraint);
}

const StateSet& ProblemBuilder::statesAt(Point offset, const CellConstraint& constraint) {
    StateSet& states = known_[{model_.windowSize().cellAt(offset), constraint.kind, constraint.pin,
                               constraint.places, constraint.colours, constraint.mass}];
    if (!states.empty()) return states;

    const RuleSet& rules = model_.rules;
    states.resize(rules.wordCount());
    StateSet weightless = states;
    for (std::size_t i = 0; i < rules.stateCount(); ++i) {
        if (!constraint.isMetBy(model_, model_.tileOf(stateAt(i), offset))) continue;
        // Painting a terrain away leaves an empty cell, which the solver never makes unasked.
        const bool isBare = constraint.places != 0 && model_.wangIds[i] == WangId();
        insert(rules.weights()[i] != 0 || isBare ? states : weightless, stateAt(i));
    }
    if ((constraint.pin || constraint.places != 0) && countStates(states) == 0) states = weightless;
    return states;
}

void ProblemBuilder::limitRim(Problem& problem) const {
    Limits& limits = problem.limits;
    const Extent solved = footprint_.solved().extent;
    const Lattice map = settings_.lattice();
    const StateSet weighted = model_.rules.weightedStates();
    for (const RimPart& part : model_.rim) {
        Extent line = solved;
        Point first;
        for (std::size_t axis = lattice_.topology.isPlain() ? 0 : 2; axis < 3; ++axis) {
            if (part.towards[axis] != 0) line[axis] = 1;
            if (part.towards[axis] > 0) first[axis] = solved[axis] - 1;
        }
        forEachPoint(line, [&](Point along) {
            const Cell cell = solved.cellAt(first + along);
            if (!liesAt(part, onMap(first + along), model_.window, map) ||
                (!problem.ignored.empty() && problem.ignored[cell]))
                return;
            if (limits.find(cell) == nullptr) limits.add(cell, weighted);
            limits.add(cell, part.states);
        });
    }
}

Problem ProblemBuilder::problem() const {
    Problem problem = part_.problem;
    limitRim(problem);
    return problem;
}

Problem ProblemBuilder::problemUnder(Guidance guidance) const {
    Problem guided = problem();
    guided.rules = std::move(guidance.rules);
    guided.guide = std::move(guidance.guide);
    guided.quota = std::move(guidance.quota);
    if (guided.guide) guided.guide->tableOf = part_.partOf(guided.guide->tableOf);
    return guided;
}

TileMap tilesOf(const Model& model, const Footprint& footprint, const Grid<StateId>& states) {
    TileMap map(footprint.map());
    if (model.window == 1)
        std::ranges::transform(states.values(), map.values().begin(), [](StateId state) {
            return state == StateId::Error ? TileId::None : tileAt(index(state));
        });
    else
        forEachPoint(map.extent(), [&](Point point) {
            map.at(point) = footprint.tileAt(model, states.at(footprint.ownerOf(point)), point);
        });
    return map;
}

}  // namespace tilewave
