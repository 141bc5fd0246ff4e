#include "core/engine/world/parcels.h"

#include "core/engine/random/random.h"

namespace tilewave {

namespace {

/// The cells along two sides of a parcel that stay bare, so that pieces keep apart from the next
/// one's.
int vergeFor(const std::vector<Placer>& placers) {
    int verge = 0;
    for (const Placer& placer : placers)
        if (const auto* rule = std::get_if<Scatter>(&placer.rule))
            verge = std::max(verge, rule->apart - 1);
    return std::min(verge, parcelSide / 2);
}

void keepWhatShows(const PlacerRule& rule, const PlacerResult& placed, Extent window,
                   const Topology& grid, PlacerResult& kept) {
    const auto shows = [&](const auto& item) { return window.contains(item.at); };
    std::ranges::copy_if(placed.markers, std::back_inserter(kept.markers), shows);
    std::ranges::copy_if(placed.roads.cells, std::back_inserter(kept.roads.cells), shows);
    if (placed.copies.empty()) return;
    const TurnedPieces pieces = turnsOf(std::get<Scatter>(rule).pieces, grid.shape());
    std::ranges::copy_if(placed.copies, std::back_inserter(kept.copies), [&](const Copy& copy) {
        return std::ranges::any_of(pieces[copy.piece][copy.turns].tiles,
                                   [&](const PlacedTile& tile) {
                                       return window.contains(grid.moved(copy.corner, tile.at));
                                   });
    });
}

}  // namespace

Box parcelsUnder(const Box& window) {
    Box all;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int before = (window.origin[axis] % parcelSide + parcelSide) % parcelSide;
        all.origin[axis] = window.origin[axis] - before;
        all.extent[axis] =
            (before + window.extent[axis] + parcelSide - 1) / parcelSide * parcelSide;
    }
    return all;
}

std::vector<PlacerResult> placeInParcels(const Box& window, const Topology& grid,
                                         std::vector<Placer> placers, std::uint64_t seed,
                                         const AddGround& addGround, const Job& job) {
    for (Placer& placer : placers) {
        placer.byHand = {};
        placer.handTiles = {};
        if (auto* roads = std::get_if<Roads>(&placer.rule)) roads->routes = {};
    }
    const int side = parcelSide - vergeFor(placers);
    const Box all = parcelsUnder(window);
    std::vector<PlacerResult> results(placers.size());
    forEachPoint(
        {all.extent.width / parcelSide, all.extent.height / parcelSide}, [&](Point parcel) {
            const Point corner{parcel.x * parcelSide, parcel.y * parcelSide};
            const Point inWorld = all.origin + corner;
            Site site({side, side}, grid.from(inWorld - window.origin));
            for (std::size_t i = 0; i < placers.size(); ++i) {
                addGround(site, corner, i);
                PlacerResult placed =
                    place(site, placers[i], hashOf(seed, inWorld.x, inWorld.y), {}, Redo::All, job);
                addResult(site, placers[i], placed);
                placed.moveBy(inWorld - window.origin);
                keepWhatShows(placers[i].rule, placed, window.extent, grid, results[i]);
            }
        });
    for (PlacerResult& result : results)
        std::ranges::sort(result.roads.cells, {},
                          [&](const RoadCell& cell) { return window.extent.cellAt(cell.at); });
    return results;
}

}  // namespace tilewave
