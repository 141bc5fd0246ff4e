#include "core/engine/edit/rework.h"

#include <numeric>

#include "core/engine/edit/fewest_changes.h"
#include "core/engine/edit/patch_refill.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/goals/goal_solver.h"
#include "core/engine/guides/guidance.h"
#include "core/engine/map/clash.h"
#include "core/engine/map/guide_choice.h"

namespace tilewave {
namespace {

/// The best filling so far.
struct BestFilling {
    Rework rework;
    std::size_t changes = SIZE_MAX;

    bool exists() const { return rework.outcome == Outcome::Solved; }

    /// Takes the region's tiles if they are legal, and change less.
    void offer(const EditRegion& region, const TileMap& after, const TileCells& map,
               const Job& job) {
        const std::size_t count = std::inner_product(
            after.values().begin(), after.values().end(), region.before().values().begin(),
            std::size_t(0), std::plus(), std::not_equal_to());
        if (count >= changes || !region.accepts(after, job)) return;
        rework = {Outcome::Solved, region.placedIn(map, after)};
        changes = count;
    }
};

/// Makes each cell's old tile far likelier than any other.
Guide guideToOldTiles(const EditRegion& region) {
    constexpr std::size_t mostTables = 256;
    constexpr unsigned disfavourBits = 16;
    const Model& model = region.model();
    const std::span<const Weight> weights = model.rules.weights();
    Guide guide{{{weights.begin(), weights.end()}},
                Grid<std::uint8_t>(region.footprint().solved().extent)};
    std::map<TileId, std::uint8_t> tables = {{TileId::None, 0}};
    forEachPoint(guide.tableOf.extent(), [&](Point point) {
        const TileId old = region.before().at(point);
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

/// Runs the solver with weights that favour the old tiles. This is for regions in which the search
/// for the fewest changes gets lost, as it can round a long stroke.
void offerGuidedFillings(const EditRegion& region, const TileCells& map, BestFilling& best,
                         bool isLastResort, Job& job) {
    constexpr std::size_t cellsInAll = 2000;
    Problem problem = region.problem();
    const std::size_t cells = problem.lattice.extent.cellCount();
    problem.budget = isLastResort ? 2000 + 20 * cells : 500 + 2 * cells;
    problem.guide = guideToOldTiles(region);
    for (std::size_t spent = 0; spent < cellsInAll; spent += cells + 100, ++problem.seed) {
        const EditRegion::Filling filling = region.solve(problem, job);
        if (filling.outcome != Outcome::Solved) return;
        best.offer(region, filling.tiles, map, job);
    }
}

bool hasSeveralConstraints(const EditRegion& region) {
    int count = 0;
    forEachPoint(region.lattice().extent,
                 [&](Point point) { count += int(region.constraintOn(point).has_value()); });
    return count > 1;
}

}  // namespace

Rework mend(const Model& model, const Settings& settings, const TileCells& map,
            const Region& touched, Job& job) {
    const std::optional<Box> bounds = boundsOf(touched);
    if (!bounds) return {Outcome::Solved, map};
    // Further out than this, a repair is large whatever is done, so the first one found is taken.
    constexpr int nearRadius = 8;
    BestFilling best;
    for (int radius = 2;; radius += (radius + 1) / 2) {
        EditRegion region(model, settings, map, touched, *bounds, radius);
        const bool isSecondLook = best.exists();
        const bool isNear = radius <= nearRadius;
        const FewestChanges found = seekFewestChanges(region, best.changes, job);
        if (found.tiles) best.offer(region, *found.tiles, map, job);
        if (best.exists() && !isNear) return best.rework;

        if (!best.exists() && (isNear || region.isWholeMap() || hasSeveralConstraints(region))) {
            const Box box = bounds->grown(settings.lattice(), radius + model.window);
            if (auto clash = clashIn(model, settings, box, job))
                return {Outcome::Impossible, {}, std::move(*clash)};
        }
        if (!found.isComplete || (found.tiles && !best.exists()))
            offerGuidedFillings(region, map, best, region.isWholeMap() && !best.exists(), job);
        // Changes hang together, so fewer than `radius` of them cannot reach past this region.
        // Otherwise one larger region is tried, in which a long, thin repair may have room.
        if (region.isWholeMap() || isSecondLook || best.changes <= std::size_t(radius) + 1 ||
            (best.exists() && !isNear))
            return best.rework;
    }
}

Rework mendNear(const Model& model, const Settings& settings, const TileCells& map,
                const Region& touched, Job& job) {
    const std::optional<Box> bounds = boundsOf(touched);
    if (!bounds) return {Outcome::Solved, map};
    BestFilling best;
    for (int radius = 0; radius <= farthestMend && !best.exists(); radius += 1 + radius / 4) {
        EditRegion region(model, settings, map, touched, *bounds, radius, Maker::Person);
        const FewestChanges found = seekFewestChanges(region, best.changes, job);
        if (found.tiles) best.offer(region, *found.tiles, map, job);
        if (!found.isComplete || (found.tiles && !best.exists()))
            offerGuidedFillings(region, map, best, true, job);
    }
    return best.rework;
}

Rework refill(const Model& model, const Settings& settings, const TileCells& map,
              const Region& cells, Job& job, Maker maker, Rim rim) {
    const std::optional<Box> bounds = boundsOf(cells);
    if (!bounds) return {Outcome::Solved, map};
    if (guideInUse(model, settings) == GuideKind::Patches)
        return refillWithPatches(model, settings, map, cells, job, rim);
    const EditRegion region(model, settings, map, cells, *bounds, 0, maker);
    const EditRegion::Filling filling =
        region.solve(region.problemUnder(guidanceWithGoals(model, settings, job)), job);
    if (filling.outcome != Outcome::Solved)
        return {.outcome = filling.outcome, .conflict = filling.conflict};
    BestFilling result;
    result.offer(region, filling.tiles, map, job);
    return result.rework;
}

}  // namespace tilewave
