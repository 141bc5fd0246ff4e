#include "core/engine/edit/massing.h"

#include "core/engine/edit/shapes.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

/// The touched columns, the houses beside them, and one of the other columns beside them, where
/// steps may go.
Region columnsToJoin(const Settings& settings, const Region& touched) {
    const Lattice lattice = settings.lattice();
    Region columns(settings.size);
    const auto add = [&](Point cell) {
        for (cell.z = 0; cell.z < settings.size.depth; ++cell.z) columns.set(cell, true);
    };
    touched.forEachSet([&](Point cell, bool) {
        add(cell);
        const Direction spare =
            squareSides[hashOf(settings.seed, cell.x, cell.y) % squareSides.size()];
        for (const Direction side : squareSides)
            if (const auto next = lattice.neighbour(cell, side);
                next && (side == spare || settings.massing.at(*next) == Mass::Storey ||
                         settings.massing.at({next->x, next->y}) == Mass::Storey))
                add(*next);
    });
    return columns;
}

/// A face is joined if neither air nor a plain wall could stand there: only more of the house, or
/// steps.
int scoreOfJoins(const EditRegion& region, const TileMap& tiles, const StateSet& outdoors) {
    constexpr int worthOfJoin = 3;  // in changed cells
    const Model& model = region.model();
    int score = 0;
    forEachPoint(tiles.extent(), [&](Point cell) {
        const TileId tile = tiles.at(cell);
        if (tile == TileId::None) return;
        score -= int(tile != region.before().at(cell));
        for (const Direction side : squareSides)
            if (model.masses[index(tile)] == Mass::Storey &&
                !intersects(model.rules.side(side).allowed(stateAt(index(tile))), outdoors))
                score += worthOfJoin;
    });
    return score;
}

/// The states that are no storey, and may have themselves on every side: air, lawns and water.
StateSet outdoorStatesOf(const Model& model) {
    StateSet states(model.rules.wordCount());
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (model.masses[i] != Mass::Storey &&
            std::ranges::all_of(squareSides, [&](Direction side) {
                return model.rules.allows(stateAt(i), side, stateAt(i));
            }))
            insert(states, stateAt(i));
    return states;
}

}  // namespace

ChunkedGrid<Mass> massingOf(const Model& model, const TileCells& map) {
    ChunkedGrid<Mass> massing(map.extent());
    map.forEachSet([&](Point cell, TileId tile) { massing.set(cell, model.masses[index(tile)]); });
    return massing;
}

TileCells withHousesJoined(const Model& model, const Settings& settings, const TileCells& map,
                           const Region& touched, Job& job) {
    constexpr int trials = 16;
    const Region columns = columnsToJoin(settings, touched);
    const std::optional<Box> bounds = boundsOf(columns);
    if (!bounds) return map;
    const EditRegion region(model, settings, map, columns, *bounds, 0);
    const StateSet outdoors = outdoorStatesOf(model);
    TileMap best = region.before();
    int bestScore = scoreOfJoins(region, best, outdoors);
    Problem problem = region.problem();
    problem.budget = 4 * problem.lattice.extent.cellCount();
    for (int trial = 0; trial < trials; ++trial) {
        problem.seed = hashOf(settings.seed, bounds->origin.x * trials + trial, bounds->origin.y);
        const EditRegion::Filling filling = region.solve(problem, job);
        if (filling.outcome != Outcome::Solved) continue;
        if (const int score = scoreOfJoins(region, filling.tiles, outdoors);
            score > bestScore && region.accepts(filling.tiles, job)) {
            best = filling.tiles;
            bestScore = score;
        }
    }
    return region.placedIn(map, best);
}

}  // namespace tilewave
