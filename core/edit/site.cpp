#include "core/edit/site.h"

#include <climits>

#include "core/grid/distance.h"
#include "core/map/solution.h"
#include "core/map/verify.h"

namespace tilewave {

Site::Site(const Model& model, const Settings& settings, const TileLayer& map,
           const Region& touched, const Box& bounds, int radius, Maker maker)
    : Excerpt(model, settings, bounds.grown(settings.lattice(), radius + model.window)),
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
        if (!windowNeedsTile(corner)) return ignore(corner);
        if (model.window == 1) return limitCell(corner, distances.at(corner) == 0, weighted);
        limitWindow(corner, weighted);
    });
}

void Site::holdRim(const Grid<int>& distances, int radius) {
    forEachPoint(lattice().extent, [&](Point point) {
        const TileId tile = before_.at(point);
        if (distances.at(point) > radius && tile != TileId::None) {
            require(point, {.pin = {tile}});
            isWholeMap_ = false;
        } else if (const auto demand = demandOn(point)) {
            require(point, *demand);
        } else if (model().window == 1 && distances.at(point) > 0 && tile != TileId::None &&
                   model().rules.weights()[index(tile)] == 0) {
            StateSet states = model().rules.weightedStates();
            insert(states, stateAt(index(tile)));
            limit(point, states);
        }
    });
}

void Site::limitCell(Point point, bool isTouched, const StateSet& weighted) {
    const auto demand = demandOn(point);
    StateSet states = demand ? statesMeeting(point, *demand) : weighted;
    if (!isTouched) insert(states, stateAt(index(before_.at(point))));
    for (const Direction side : model().rules.directions()) {
        const std::optional<Point> next = lattice().neighbour(point, side);
        if (!next || needsTile(*next) || before_.at(*next) == TileId::None) continue;
        keepCommon(states,
                   model().rules.side(opposite(side)).allowed(stateAt(index(before_.at(*next)))));
    }
    limit(point, states);
}

void Site::limitWindow(Point corner, const StateSet& weighted) {
    StateSet states = weighted;
    forEachPoint(model().windowSize(), [&](Point offset) {
        const Point point = corner + offset;
        if (!lattice().extent.contains(point)) return;
        const TileId held = needsTile(point) ? TileId::None : before_.at(point);
        if (held != TileId::None) keepCommon(states, statesWith(offset, held));
        const auto demand = demandOn(point);
        if (demand && footprint().ownerOf(point) == corner)
            keepCommon(states, statesMeeting(point, *demand));
    });
    limit(corner, states);
}

bool Site::windowNeedsTile(Point corner) const {
    bool needs = false;
    forEachPoint(model().windowSize(), [&](Point offset) {
        const Point point = lattice().wrapped(corner + offset);
        needs = needs || (lattice().extent.contains(point) && needsTile(point));
    });
    return needs;
}

Site::Filling Site::solve(Problem problem, Job& job) const {
    Solver solver(std::move(problem), job);
    const Solution solution = finishSolving(solver, job);
    job.checkpoint();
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

bool Site::accepts(const TileMap& tiles, const Job& job) const {
    return std::ranges::none_of(
        faultsInBlock(model(), tiles, lattice().wrap, job), [&](const Fault& fault) {
            const bool isHere = windowNeedsTile(fault.cell);
            if (fault.kind != Fault::Kind::Seam) return isHere;
            const bool isThere = windowNeedsTile(*lattice().neighbour(fault.cell, fault.direction));
            return model().window == 1 ? isHere || isThere : isHere && isThere;
        });
}

}  // namespace tilewave
