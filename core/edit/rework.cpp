#include "core/edit/rework.h"

#include "core/edit/fewest_changes.h"
#include "core/edit/shapes.h"
#include "core/map/clash.h"
#include "core/map/verify.h"

namespace tilewave {
namespace {

/// The best filling so far.
struct Incumbent {
    Rework rework;
    std::size_t changes = SIZE_MAX;

    bool exists() const { return rework.outcome == Outcome::Solved; }

    /// Takes the site's tiles if they are legal.
    void offer(const Site& site, const TileMap& after, const TileLayer& map, const Job& job) {
        if (verify(site.model(), after, site.lattice().wrap, job).brokenRules() > 0) return;
        rework = {Outcome::Solved, map};
        changes = 0;
        forEachPoint(after.extent(), [&](Point point) {
            if (after.at(point) == site.before().at(point)) return;
            rework.map.set(site.onMap(point), after.at(point));
            ++changes;
        });
    }
};

/// For sites on which the search for the fewest changes gets lost, as it can round a long stroke.
void offerAnyFilling(const Site& site, const TileLayer& map, Incumbent& best, Job& job) {
    Problem problem = site.problem();
    problem.budget = 2000 + 20 * problem.lattice.extent.cellCount();
    TileMap after;
    if (site.solve(std::move(problem), after, job) == Outcome::Solved)
        best.offer(site, after, map, job);
}

}  // namespace

Rework mend(const Model& model, const Settings& settings, const TileLayer& map,
            const Region& touched, Job& job) {
    const std::optional<Box> bounds = boundsOf(touched);
    if (!bounds) return {Outcome::Solved, map};
    Incumbent best;
    for (int radius = 2;; radius += (radius + 1) / 2) {
        Site site(model, settings, map, touched, *bounds, radius);
        const bool isSecondLook = best.exists();
        const FewestChanges found = seekFewestChanges(site, best.changes, job);
        if (found.tiles) best.offer(site, *found.tiles, map, job);

        if (!best.exists()) {
            const Box box = bounds->grown(settings.lattice(), radius + model.window);
            if (auto clash = clashIn(model, settings, box, job))
                return {Outcome::Impossible, {}, std::move(*clash)};
            if (found.tiles || !found.isComplete) offerAnyFilling(site, map, best, job);
        }
        // Changes hang together, so fewer than `radius` of them cannot reach past this site.
        // Otherwise one larger site is tried, in which a long, thin repair may have room.
        if (site.isWholeMap() || isSecondLook || best.changes <= std::size_t(radius) + 1)
            return best.rework;
    }
}

Rework refill(const Model& model, const Settings& settings, const TileLayer& map,
              const Region& region, Job& job) {
    const std::optional<Box> bounds = boundsOf(region);
    if (!bounds) return {Outcome::Solved, map};
    const Site site(model, settings, map, region, *bounds, 0);
    TileMap after;
    if (const Outcome outcome = site.solve(site.guidedProblem(), after, job);
        outcome != Outcome::Solved)
        return {outcome};
    Incumbent result;
    result.offer(site, after, map, job);
    return result.rework;
}

}  // namespace tilewave
