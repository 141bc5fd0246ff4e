#include "core/engine/patches/improving.h"

#include <algorithm>

#include "core/engine/patches/patch_fitting.h"

namespace tilewave {
namespace {

constexpr int placesTried = 200;
constexpr std::size_t fittingsAMove = 2;
constexpr int patchesTried = 250;
constexpr int cellsCompared = 12;  // to find a costly one
constexpr std::size_t fewestMoves = 40;
constexpr std::size_t cellsAMove = 35;

/// Takes a part of the example that has what the mix lacks, and looks for the best place for it.
void plantLacking(District& district) {
    const Atlas& atlas = district.collage.atlas;
    const StateId state = district.prices.drawLacking(district.random);
    if (state == StateId::None || atlas.originsOf[index(state)].empty()) return;
    const std::vector<Cell>& origins = atlas.originsOf[index(state)];
    const Cell origin = origins[district.random.below(origins.size())];
    const int radius = 2 + district.below(district.collage.request.patchSide / 2);
    const Point source = atlas.states.extent().pointOf(origin);

    std::vector<std::pair<int, Cell>> places;
    for (int i = 0; i < placesTried; ++i) {
        const Point point = district.anyCell();
        if (district.collage.at(point).isHeld) continue;
        int unlike = 0;
        for (int along = -radius; along < radius; along += 1 + radius / 3) {
            for (const Point step : {Point{along, -radius}, Point{radius, along},
                                     Point{-along, radius}, Point{-radius, -along}}) {
                const StateId theirs = atlas.stateAt(source + step);
                const StateId ours = district.collage.at(point + step).state;
                if (theirs == StateId::None || ours >= StateId::Error)
                    unlike += (theirs == StateId::None) == (ours == StateId::Error) ? 0 : 40;
                else
                    unlike += atlas.unlikeness(theirs, ours) +
                              2 * std::max(0, -district.prices.priceOf(ours));
            }
        }
        places.emplace_back(unlike, district.collage.cellAt(point));
    }
    std::ranges::sort(places);
    for (const auto& [unlike, cell] :
         std::span(places).first(std::min(fittingsAMove, places.size()))) {
        const Point point = district.collage.lattice.extent.pointOf(cell);
        const Box core = boxAround(point, radius);
        const Fitting fitting =
            fitPatch(district, PatchSearch(district, core).patchWith(origin, point), core, 2);
        if (fitting.gain > 0) return district.apply(fitting.changes);
    }
}

/// What the cell and its seams cost.
int costAt(const District& district, Point point) {
    const Collage& collage = district.collage;
    const Scrap& scrap = collage.at(point);
    if (scrap.isHeld) return -forbidden;
    int cost = scrap.cost + district.prices.priceOf(scrap.state);
    for (const Direction side : squareSides)
        cost += collage.seamCost(scrap, side, collage.at(point + stepTowards(side)), 0);
    return cost;
}

void patchCostlyPlace(District& district) {
    Point worst;
    int most = -forbidden;
    for (int i = 0; i < cellsCompared; ++i) {
        const Point point = district.anyCell();
        if (const int cost = costAt(district, point); cost > most) {
            most = cost;
            worst = point;
        }
    }
    const int radius = 1 + district.below(district.collage.request.patchSide / 2);
    if (most > 0)
        layBestPatch(district, boxAround(worst, radius), 2 + radius / 3, patchesTried,
                     fittingsAMove);
}

}  // namespace

void improve(District& district) {
    district.isStrict = true;
    std::size_t cells = 0;
    district.cells.forEachCell(district.collage.lattice, [&](Cell cell) {
        cells += int(!district.collage.scraps[cell].isHeld);
    });
    for (std::size_t move = 0; move < fewestMoves + cells / cellsAMove; ++move) {
        plantLacking(district);
        patchCostlyPlace(district);
    }
}

}  // namespace tilewave
