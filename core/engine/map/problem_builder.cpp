#include "core/engine/map/problem_builder.h"

#include <cmath>

#include "core/engine/map/solution.h"
#include "core/engine/rules/rim.h"

namespace tilewave {
namespace {

CellOrder cellOrderFor(const Model& model, Order order, Extent size) {
    switch (order) {
    case Order::Entropy: return CellOrder::Entropy;
    case Order::Fewest: return CellOrder::Fewest;
    case Order::Scanline: return CellOrder::Scanline;
    case Order::Auto: break;
    }
    // Built from the ground up, the weights say how tall things grow. In any other order the sky
    // is chosen first, and presses them flat.
    if (size.cellCount() > largestGrown || size.depth > 1) return CellOrder::Scanline;
    return model.terrain ? CellOrder::Fewest : CellOrder::Entropy;
}

}  // namespace

ProblemBuilder::ProblemBuilder(const Model& model, const Settings& settings, const Box& box)
    : model_(model),
      settings_(settings),
      box_(box),
      lattice_(box.cutFrom(settings.lattice())),
      footprint_(lattice_, model.window) {}

void ProblemBuilder::require(Point point, const CellConstraint& constraint) {
    limits_.add(footprint_.ownerCell(point), statesMeeting(point, constraint));
}

const StateSet& ProblemBuilder::statesMeeting(Point point, const CellConstraint& constraint) {
    return statesAt(point - footprint_.ownerOf(point), constraint);
}

void ProblemBuilder::ignore(Point corner) {
    const Extent solved = footprint_.solved().extent;
    ignored_.resize(solved.cellCount());
    ignored_[solved.cellAt(corner)] = true;
    StateSet any(model_.rules.wordCount());
    insert(any, stateAt(0));
    limit(corner, any);
}

const StateSet& ProblemBuilder::statesAt(Point offset, const CellConstraint& constraint) {
    StateSet& states = known_[{model_.windowSize().cellAt(offset), constraint.kind, constraint.pin,
                               constraint.places}];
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

void ProblemBuilder::limitRim(Limits& limits) const {
    const Extent solved = footprint_.solved().extent;
    const StateSet weighted = model_.rules.weightedStates();
    for (const RimPart& part : model_.rim) {
        Extent line = solved;
        Point first;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (part.towards[axis] != 0) line[axis] = 1;
            if (part.towards[axis] > 0) first[axis] = solved[axis] - 1;
        }
        forEachPoint(line, [&](Point along) {
            const Cell cell = solved.cellAt(first + along);
            if (!liesAt(part, onMap(first + along), model_.window, settings_.lattice()) ||
                (!ignored_.empty() && ignored_[cell]))
                return;
            if (limits.find(cell) == nullptr) limits.add(cell, weighted);
            limits.add(cell, part.states);
        });
    }
}

Problem ProblemBuilder::problem() const {
    Problem problem{
        .rules = model_.rules,
        .lattice = footprint_.solved(),
        .limits = limits_,
        .ignored = ignored_,
        .seed = settings_.seed,
        .order = cellOrderFor(model_, settings_.order, box_.extent),
        .coherence = static_cast<std::uint32_t>(std::lround(settings_.coherence * noCoherence)),
        .budget = settings_.budget};
    limitRim(problem.limits);
    for (std::size_t i = 0; i < model_.rules.stateCount(); ++i)
        problem.tileOfState.push_back(model_.tileOf(stateAt(i)));
    return problem;
}

Problem ProblemBuilder::problemUnder(Guidance guidance) const {
    Problem guided = problem();
    guided.rules = std::move(guidance.rules);
    guided.guide = std::move(guidance.guide);
    const Extent solved = footprint_.solved().extent;
    if (!guided.guide || solved == settings_.size) return guided;
    Grid<std::uint8_t> part(solved);
    forEachPoint(solved,
                 [&](Point point) { part.at(point) = guided.guide->tableOf.at(onMap(point)); });
    guided.guide->tableOf = std::move(part);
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
