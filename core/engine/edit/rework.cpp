#include "core/engine/edit/rework.h"

#include <numeric>

#include "core/engine/edit/fewest_changes.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/clash.h"

namespace tilewave {
namespace {

/// The best filling so far.
struct Incumbent {
    Rework rework;
    std::size_t changes = SIZE_MAX;

    bool exists() const { return rework.outcome == Outcome::Solved; }

    /// Takes the site's tiles if they are legal, and change less.
    void offer(const EditRegion& site, const TileMap& after, const TileCells& map, const Job& job) {
        const std::size_t count = std::inner_product(after.values().begin(), after.values().end(),
                                                     site.before().values().begin(), std::size_t(0),
                                                     std::plus(), std::not_equal_to());
        if (count >= changes || !site.accepts(after, job)) return;
        rework = {Outcome::Solved, map};
        changes = count;
        forEachPoint(after.extent(),
                     [&](Point point) { rework.map.set(site.onMap(point), after.at(point)); });
    }
};

/// Makes each cell's old tile far likelier than any other.
Guide guideToOldTiles(const EditRegion& site) {
    constexpr std::size_t mostTables = 256;
    constexpr unsigned disfavourBits = 16;
    const Model& model = site.model();
    const std::span<const Weight> weights = model.rules.weights();
    Guide guide{{{weights.begin(), weights.end()}},
                Grid<std::uint8_t>(site.footprint().solved().extent)};
    std::map<TileId, std::uint8_t> tables = {{TileId::None, 0}};
    forEachPoint(guide.tableOf.extent(), [&](Point point) {
        const TileId old = site.before().at(point);
        if (!tables.contains(old) && tables.size() == mostTables) return;
        const auto [table, isNew] = tables.try_emplace(old, std::uint8_t(tables.size()));
        guide.tableOf.at(point) = table->second;
        if (!isNew) return;
        std::vector<Weight>& favoured = guide.weights.emplace_back(weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i)
            favoured[i] =
                model.tileOf(stateAt(i)) == old ? fullWeight : (weights[i] >> disfavourBits) + 1;
    });
    return guide;
}

/// For sites on which the search for the fewest changes gets lost, as it can round a long stroke:
/// the solver itself, leaning to the old tiles.
void offerLikeFillings(const EditRegion& site, const TileCells& map, Incumbent& best, Job& job) {
    constexpr std::size_t cellsInAll = 2000;
    Problem problem = site.problem();
    const std::size_t cells = problem.lattice.extent.cellCount();
    problem.budget = 2000 + 20 * cells;
    problem.guide = guideToOldTiles(site);
    for (std::size_t spent = 0; spent < cellsInAll; spent += cells + 100, ++problem.seed) {
        const EditRegion::Filling filling = site.solve(problem, job);
        if (filling.outcome != Outcome::Solved) return;
        best.offer(site, filling.tiles, map, job);
    }
}

}  // namespace

Rework mend(const Model& model, const Settings& settings, const TileCells& map,
            const Region& touched, Job& job) {
    const std::optional<Box> bounds = boundsOf(touched);
    if (!bounds) return {Outcome::Solved, map};
    Incumbent best;
    for (int radius = 2;; radius += (radius + 1) / 2) {
        EditRegion site(model, settings, map, touched, *bounds, radius);
        const bool isSecondLook = best.exists();
        const FewestChanges found = seekFewestChanges(site, best.changes, job);
        if (found.tiles) best.offer(site, *found.tiles, map, job);

        if (!best.exists()) {
            const Box box = bounds->grown(settings.lattice(), radius + model.window);
            if (auto clash = clashIn(model, settings, box, job))
                return {Outcome::Impossible, {}, std::move(*clash)};
        }
        if (!found.isComplete || (found.tiles && !best.exists()))
            offerLikeFillings(site, map, best, job);
        // Changes hang together, so fewer than `radius` of them cannot reach past this site.
        // Otherwise one larger site is tried, in which a long, thin repair may have room.
        if (site.isWholeMap() || isSecondLook || best.changes <= std::size_t(radius) + 1)
            return best.rework;
    }
}

Rework mendNear(const Model& model, const Settings& settings, const TileCells& map,
                const Region& touched, Job& job) {
    const std::optional<Box> bounds = boundsOf(touched);
    if (!bounds) return {Outcome::Solved, map};
    Incumbent best;
    for (int radius = 0; radius <= farthestMend && !best.exists(); radius += 1 + radius / 4) {
        EditRegion site(model, settings, map, touched, *bounds, radius, Maker::Person);
        const FewestChanges found = seekFewestChanges(site, best.changes, job);
        if (found.tiles) best.offer(site, *found.tiles, map, job);
        if (!found.isComplete || (found.tiles && !best.exists()))
            offerLikeFillings(site, map, best, job);
    }
    return best.rework;
}

Rework refill(const Model& model, const Settings& settings, const TileCells& map,
              const Region& region, Job& job, Maker maker) {
    const std::optional<Box> bounds = boundsOf(region);
    if (!bounds) return {Outcome::Solved, map};
    const EditRegion site(model, settings, map, region, *bounds, 0, maker);
    const EditRegion::Filling filling = site.solve(
        site.problemUnder(guidanceFor(model, steeredToGoals(model, settings), job)), job);
    if (filling.outcome != Outcome::Solved)
        return {.outcome = filling.outcome, .conflict = filling.conflict};
    Incumbent result;
    result.offer(site, filling.tiles, map, job);
    return result.rework;
}

}  // namespace tilewave
