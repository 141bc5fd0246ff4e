#include "core/engine/edit/edit_region.h"

#include <climits>

#include "core/engine/grid/distance.h"
#include "core/engine/map/solution.h"
#include "core/engine/map/verify.h"

namespace tilewave {

EditRegion::EditRegion(const Model& model, const Settings& settings, const TileCells& map,
                       const Region& touched, const Box& bounds, int radius, Maker maker)
    : ProblemBuilder(model, settings, bounds.grown(settings.lattice(), radius + model.window)),
      before_(lattice().extent),
      needsTile_(lattice().extent),
      isWholeMap_(lattice().extent == settings.size) {
    const Grid<int> distances =
        distancesFrom(lattice(), [&](Point point) { return touched.at(onMap(point)); });
    // A person's terrain spreads across corners too, which is twice as many steps.
    const int reach = maker == Maker::Solver ? INT_MAX : 2 * radius;
    const Box free = bounds.grown(settings.lattice(), radius);
    forEachPoint(lattice().extent, [&](Point point) {
        const TileId tile = before_.at(point) = map.at(onMap(point));
        const bool isNear =
            distances.at(point) <= reach &&
            (maker == Maker::Solver || free.extent.contains(onMap(point) - free.origin));
        needsTile_.at(point) = distances.at(point) == 0 || (tile != TileId::None && isNear);
    });
    if (maker == Maker::Solver) {
        holdRim(distances, radius);
        return;
    }
    const StateSet weighted = model.rules.weightedStates();
    forEachPoint(footprint().solved().extent, [&](Point corner) {
        if (!windowNeedsTile(corner)) return part().ignore(corner);
        if (model.window == 1) return limitCell(corner, distances.at(corner) == 0, weighted);
        limitWindow(corner, weighted);
    });
}

void EditRegion::holdRim(const Grid<int>& distances, int radius) {
    forEachPoint(lattice().extent, [&](Point point) {
        const TileId tile = before_.at(point);
        if (distances.at(point) > radius && tile != TileId::None) {
            require(point, {.pin = {tile}});
            isWholeMap_ = false;
        } else if (const auto constraint = constraintOn(point)) {
            require(point, *constraint);
        } else if (model().window == 1 && distances.at(point) > 0 && tile != TileId::None &&
                   model().rules.weights()[index(tile)] == 0) {
            StateSet states = model().rules.weightedStates();
            insert(states, stateAt(index(tile)));
            part().limit(point, states);
        }
    });
}

void EditRegion::limitCell(Point point, bool isTouched, const StateSet& weighted) {
    const auto constraint = constraintOn(point);
    StateSet states = constraint ? statesMeeting(point, *constraint) : weighted;
    if (!isTouched) insert(states, stateAt(index(before_.at(point))));
    for (const Direction side : model().rules.directions()) {
        const std::optional<Link> link = lattice().linkOf(point, side);
        if (!link || needsTile(link->cell) || before_.at(link->cell) == TileId::None) continue;
        keepCommon(states, model().rules.allowedAcross(stateAt(index(before_.at(link->cell))),
                                                       link->back, side));
    }
    part().limit(point, states);
}

void EditRegion::limitWindow(Point corner, const StateSet& weighted) {
    StateSet states = weighted;
    forEachPoint(model().windowSize(), [&](Point offset) {
        const Point point = corner + offset;
        if (!lattice().extent.contains(point)) return;
        const TileId held = needsTile(point) ? TileId::None : before_.at(point);
        if (held != TileId::None) keepCommon(states, statesWith(offset, held));
        const auto constraint = constraintOn(point);
        if (constraint && footprint().ownerOf(point) == corner)
            keepCommon(states, statesMeeting(point, *constraint));
    });
    part().limit(corner, states);
}

bool EditRegion::windowNeedsTile(Point corner) const {
    bool needs = false;
    forEachPoint(model().windowSize(), [&](Point offset) {
        const Point point = lattice().wrapped(corner + offset);
        needs = needs || (lattice().extent.contains(point) && needsTile(point));
    });
    return needs;
}

EditRegion::Filling EditRegion::solve(Problem problem, Job& job) const {
    Solver solver(std::move(problem), job);
    const Solution solution = finishSolving(solver, job);
    job.checkpoint();
    return fillingOf(solution);
}

TileCells EditRegion::placedIn(TileCells map, const TileMap& tiles) const {
    forEachPoint(tiles.extent(), [&](Point point) { map.set(onMap(point), tiles.at(point)); });
    return map;
}

EditRegion::Filling EditRegion::fillingOf(const Solution& solution) const {
    Filling filling{solution.outcome};
    if (solution.conflict)
        filling.conflict = onMap(solution.states.extent().pointOf(*solution.conflict));
    if (filling.outcome != Outcome::Solved) return filling;
    filling.tiles = tilesOf(model(), footprint(), solution.states);
    forEachPoint(lattice().extent, [&](Point point) {
        if (!needsTile(point)) filling.tiles.at(point) = before_.at(point);
    });
    return filling;
}

bool EditRegion::accepts(const TileMap& tiles, const Job& job) const {
    return std::ranges::none_of(
        faultsInBlock(model(), tiles, lattice(), job), [&](const Fault& fault) {
            const bool isHere = windowNeedsTile(fault.cell);
            if (fault.kind != Fault::Kind::Seam) return isHere;
            const bool isThere = windowNeedsTile(*lattice().neighbour(fault.cell, fault.direction));
            return model().window == 1 ? isHere || isThere : isHere && isThere;
        });
}

}  // namespace tilewave
