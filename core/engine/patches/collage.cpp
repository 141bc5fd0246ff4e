#include "core/engine/patches/collage.h"

namespace tilewave {

namespace {

// What a cell costs.
constexpr int inventedCost = 30;   // if the solver chose it
constexpr int unchangedCost = 50;  // in a fill; half of that for one that only looks as it did
constexpr int strayCost = 10;      // for each step past its patch's side, up to mostStrayCost
constexpr int mostStrayCost = 60;
constexpr int planSlack = 120;  // the difference from the plan that is free
constexpr int planDivisor = 19;

// What a seam costs, beyond half of each side's surprise.
constexpr int standInCost = 20;
constexpr int surpriseAtEdge = 20;  // of a cell that was at the example's edge

}  // namespace

Collage::Collage(const Atlas& from, const PatchRequest& asked)
    : atlas(from),
      request(asked),
      lattice(asked.problem.lattice),
      scraps(lattice.extent),
      usable_(asked.problem.rules.weightedStates()) {
    forEachState(request.banned, [&](StateId state) { tilewave::erase(usable_, state); });
    const Problem& problem = request.problem;
    for (Cell cell = 0; cell < scraps.values().size(); ++cell) {
        const StateSet* limit = problem.limits.find(cell);
        if (!problem.ignored.empty() && problem.ignored[cell])
            scraps[cell] = {request.before.values().empty() ? StateId::None : request.before[cell],
                            true};
        else if (limit != nullptr && onlyState(*limit) != StateId::None)
            scraps[cell] = invented(cell, onlyState(*limit));
    }
    if (request.mayBreakRim) excuseDeadEnds();
}

/// Excuses the cells beside a held one that nothing may stand beside.
void Collage::excuseDeadEnds() {
    forEachPoint(lattice.extent, [&](Point point) {
        if (!at(point).isHeld || !at(point).hasState()) return;
        for (const Direction side : squareSides)
            if (const Point next = point + stepTowards(side);
                !at(next).isHeld &&
                !intersects(request.problem.rules.side(side).allowed(at(point).state), usable_))
                scraps[cellAt(next)].isExcused = true;
    });
}

/// What a state costs in a cell wherever it came from: for going against the sketch, and for being
/// like what was there before, unless that is the usual ground.
int Collage::ownCost(Cell cell, StateId state) const {
    int cost = 0;
    if (!request.sketch.values().empty() && request.sketch[cell] != StateId::None)
        cost += atlas.unlikeness(state, request.sketch[cell]);
    const StateId before = request.before.values().empty() ? StateId::None : request.before[cell];
    if (before != StateId::None && atlas.kinds[index(before)] == atlas.kinds[index(state)] &&
        atlas.kinds[index(state)] != atlas.commonestKind)
        cost += before == state ? unchangedCost : unchangedCost / 2;
    return cost;
}

Scrap Collage::copied(Cell cell, Cell origin, Cell centre, int stray) const {
    const StateId state = atlas.states[origin];
    const std::int8_t bias = request.bias[origin];
    if (state == StateId::None || bias == PatchRequest::bannedOrigin) return {.cost = forbidden};
    if (!confined.empty() && contains(confined, state) && !hasRoom[cell])
        return {.cost = forbidden};
    int cost = ownCost(cell, state) + bias;

    // A patch that spreads far from its centre would copy the example.
    const int reach = request.patchSide;
    if (stray > reach && atlas.bonds[origin] == 0)
        cost += std::min(mostStrayCost, (stray - reach) * strayCost);

    // The plan says only roughly what goes where, so small differences are free.
    if (!plan.values().empty())
        cost +=
            std::max(0, differenceOf(plan[cell], atlas.blends[origin]) - planSlack) / planDivisor;
    return {.state = state, .origin = origin, .centre = centre, .cost = cost};
}

Scrap Collage::invented(Cell cell, StateId state) const {
    return {.state = state, .cost = ownCost(cell, state) + inventedCost};
}

/// Whether the scrap is a piece of a thing that `next` does not carry on.
bool Collage::tears(const Scrap& scrap, Direction side, const Scrap& next) const {
    if ((atlas.bonds[scrap.origin] >> index(side) & 1U) == 0) return false;
    const StateId sequel = atlas.states[scrap.origin + atlas.strideTo(side)];
    if (sequel == StateId::None) return next.state != StateId::Error;
    return !next.isHeld || next.state != sequel;
}

/// How unlike `next` is to what stood on that side of the scrap in the example.
int Collage::surprise(const Scrap& scrap, Direction side, const Scrap& next) const {
    if (scrap.origin == 0) return 0;
    const StateId expected = atlas.states[scrap.origin + atlas.strideTo(side)];
    return expected == StateId::None ? surpriseAtEdge : atlas.unlikeness(expected, next.state);
}

int Collage::joinCost(const Scrap& a, Direction side, const Scrap& b, int broken) const {
    if (tears(a, side, b) || tears(b, opposite(side), a)) return forbidden;
    if (!a.hasState() || !b.hasState()) return 0;
    const int cost = (surprise(a, side, b) + surprise(b, opposite(side), a)) / 2;
    if (atlas.seen.allows(a.state, side, b.state) && fits(a.state, side, b.state)) return cost;
    return cost + (fits(a.state, side, b.state) ? standInCost : broken);
}

bool Collage::isFaulty(Point point) const {
    const Scrap& scrap = at(point);
    if (scrap.isHeld) return false;
    if (!scrap.hasState()) return scrap.isDue;
    if (!admits(cellAt(point), scrap.state)) return true;
    return std::ranges::any_of(squareSides, [&](Direction side) {
        const Scrap& next = at(point + stepTowards(side));
        return next.hasState() && !fits(scrap.state, side, next.state) &&
               !(scrap.isExcused && next.isHeld);
    });
}

}  // namespace tilewave
