#include "core/edit/site.h"

#include "core/grid/distance.h"
#include "core/solver/solver.h"

namespace tilewave {

Site::Site(const Model& model, const Settings& settings, const TileLayer& map,
           const Region& touched, const Box& bounds, int radius)
    : Excerpt(model, settings, bounds.grown(settings.lattice(), radius + model.window)),
      touched_(touched),
      before_(lattice().extent),
      isWholeMap_(lattice().extent == settings.size) {
    const Grid<int> distances =
        distancesFrom(lattice(), [&](Point point) { return touched.at(onMap(point)); });
    forEachPoint(lattice().extent, [&](Point point) {
        const TileId tile = before_.at(point) = map.at(onMap(point));
        if (distances.at(point) > radius && tile != TileId::None) {
            require(point, {.pin = {tile}});
            isWholeMap_ = false;
        } else if (const auto demand = demandOn(point)) {
            require(point, *demand);
        }
    });
}

Outcome Site::solve(Problem problem, TileMap& after, Job& job) const {
    const std::size_t cells = problem.lattice.extent.cellCount();
    Solver solver(std::move(problem), job);
    while (!solver.outcome()) {
        job.publish(cells - solver.wave().openCount(), cells);
        solver.step();
    }
    job.checkpoint();
    if (solver.outcome() != Outcome::Solved) return *solver.outcome();
    after = tilesOf(model(), footprint(), solver.wave().settled());
    forEachPoint(after.extent(), [&](Point point) {
        if (!needsTile(point)) after.at(point) = TileId::None;
    });
    return Outcome::Solved;
}

}  // namespace tilewave
