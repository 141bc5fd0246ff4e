#include "core/engine/patches/stages.h"

#include "core/engine/grid/distance.h"
#include "core/engine/patches/bridge.h"
#include "core/engine/patches/mending.h"
#include "core/engine/patches/patch_fitting.h"

namespace tilewave {
namespace {

int marginOf(const District& district) {
    return std::clamp(district.collage.request.patchSide * K("MARGIN", 40) / 100, 2, 6);
}

/// Blocks like the bricks of a wall, each row shifted at random.
std::vector<Box> blocksOf(District& district) {
    const int side = district.collage.request.patchSide;
    const Box& cells = district.cells;
    std::vector<Box> blocks;
    for (int y = -district.below(side / 2); y < cells.extent.height; y += side) {
        for (int x = -district.below(side); x < cells.extent.width; x += side) {
            const Point first{std::max(0, x), std::max(0, y)};
            blocks.push_back({cells.origin + first,
                              {std::min(x + side, cells.extent.width) - first.x,
                               std::min(y + side, cells.extent.height) - first.y}});
        }
    }
    return blocks;
}

std::size_t emptyCellsIn(const Collage& collage, const Box& box) {
    std::size_t count = 0;
    box.forEachCell(collage.lattice, [&](Cell cell) {
        count += int(!collage.scraps[cell].isHeld && !collage.scraps[cell].hasState());
    });
    return count;
}

void shuffle(std::vector<Point>& points, Random& random) {
    for (std::size_t i = points.size(); i > 1; --i)
        std::swap(points[i - 1], points[random.below(i)]);
}

/// Tries a patch of that radius on each fault, but only once in any one place.
void patchFaults(District& district, std::vector<Point> faults, int radius) {
    shuffle(faults, district.random);
    std::vector<Point> tried;
    for (const Point fault : faults) {
        const Box near = boxAround(fault, radius);
        if (!district.collage.isFaulty(fault) ||
            std::ranges::any_of(tried, [&](Point other) { return isInside(other, near); }))
            continue;
        tried.push_back(fault);
        layBestPatch(district, near, 2 + radius / 3, K("FTRIES", 500), K("FFIT", 5));
    }
}

/// Lays the patch, and mends the faults that it makes. Returns false if one is left.
bool layAndJoin(District& district, const Fitting& fitting, const Box& block) {
    const Collage& collage = district.collage;
    district.apply(fitting.changes);

    return std::ranges::all_of(district.faultsMade(block), [&](Point point) {
        return !collage.isFaulty(point) || mendFault(district, point, Effort::Slight);
    });
}

/// A fault that is left behind may be beyond mending once its surroundings are laid: a shore cannot
/// just end. So a patch that cannot be joined at once gives way to the next.
void cover(District& district, const Box& block) {
    block.forEachCell(district.collage.lattice,
                      [&](Cell cell) { district.collage.scraps[cell].isDue = true; });
    if (emptyCellsIn(district.collage, block) == 0) return;
    std::optional<ScrapChanges> best;
    int most = 0;
    for (int round = 0; round < K("CR", 2) && !best; ++round) {
        const std::vector<Fitting> fittings = bestFittings(
            district, block, marginOf(district) + 2 * round, K("GTRIES", 800), K("GFIT", 6));
        for (const Fitting& fitting :
             std::span(fittings).first(std::min<std::size_t>(K("GJOIN", 4), fittings.size()))) {
            if (best && fitting.gain - K("SURELY", 300) <= most) break;
            auto joined = district.attempt([&] { return layAndJoin(district, fitting, block); });
            if (!joined) continue;
            const int gain =
                fitting.gain -
                K("MENDED", 40) * int(std::ranges::count_if(*joined, [](const auto& change) {
                    return change.second.origin == 0;
                }));
            if (best && gain <= most) continue;
            best = std::move(joined);
            most = gain;
        }
    }
    if (best) return district.apply(*best);
    if (K("DBG", 0)) fprintf(stderr, "X");
    const auto isFilled = [&](const Hole& hole) {
        return std::ranges::all_of(district.faultsIn(block), [&](Point fault) {
            return district.collage.at(fault).hasState() || bridge(district, fault, hole);
        });
    };
    for (const int radius : {K("W1", 2), K("W2", 5)})
        if (auto filled =
                district.attempt([&] { return isFilled({radius, Things::Removed, K("WP", 6)}); }))
            return district.apply(*filled);
    if (K("DBG", 0)) fprintf(stderr, "!");
    for (int round = 0; round < 3 && emptyCellsIn(district.collage, block) > std::size_t(round) * 3;
         ++round)
        layBestPatch(district, block, marginOf(district), K("GTRIES", 800), K("GFIT", 6));
}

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
    for (int i = 0; i < K("PLACES", 200); ++i) {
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
         std::span(places).first(std::min<std::size_t>(K("PFIT", 2), places.size()))) {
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
    for (const Direction side : directionsOf(2))
        cost += collage.seamCost(scrap, side, collage.at(point + stepTowards(side)), 0);
    return cost;
}

void patchCostlyPlace(District& district) {
    Point worst;
    int most = -forbidden;
    for (int i = 0; i < K("WORST", 12); ++i) {
        const Point point = district.anyCell();
        if (const int cost = costAt(district, point); cost > most) {
            most = cost;
            worst = point;
        }
    }
    const int radius = 1 + district.below(district.collage.request.patchSide / 2);
    if (most > 0)
        layBestPatch(district, boxAround(worst, radius), 2 + radius / 3, K("ITRIES", 250),
                     K("IFIT", 2));
}

}  // namespace

void coverWithPatches(District& district) {
    const Collage& collage = district.collage;
    district.brokenCost = K("BROKEN", 300);
    std::vector<Box> blocks = blocksOf(district);
    const Box framed = withMargin(district.cells, 1);
    const Grid<int> distances = distancesFrom({framed.extent, {}}, [&](Point inside) {
        return collage.at(framed.origin + inside).hasState();
    });
    std::ranges::stable_sort(blocks, {}, [&](const Box& block) {
        return distances.at(centreOf(block) - framed.origin) / collage.request.patchSide;
    });
    for (const Box& block : blocks) cover(district, block);
}

void mendFaults(District& district) {
    const int largest = std::max(3, district.collage.request.patchSide * 6 / 10);
    for (int round = 0; round < K("ROUNDS", 4); ++round) {
        district.brokenCost = K("BROKEN", 300) + K("RISE", 50) * round;
        const auto faults = district.faultyCells();
        if (K("DBG", 0)) fprintf(stderr, "%zu ", faults.size());
        patchFaults(district, faults, std::array{largest, 3, largest * 2 / 3, 2}[round % 4]);
    }

    for (const Effort effort : {Effort::Slight, Effort::Wide}) {
        if (K("DBG", 0)) fprintf(stderr, "| %zu ", district.faultyCells().size());
        for (const Point fault : district.faultyCells())
            if (district.collage.isFaulty(fault)) mendFault(district, fault, effort);
        for (int round = 0; round < K("ROUNDS2", 4); ++round)
            patchFaults(district, district.faultyCells(), largest + 2 - round);
    }
    if (K("DBG", 0)) fprintf(stderr, "| %zu\n", district.faultyCells().size());
}

void improve(District& district) {
    district.brokenCost = K("BROKEN", 300);
    district.isStrict = true;
    std::size_t cells = 0;
    district.cells.forEachCell(district.collage.lattice, [&](Cell cell) {
        cells += int(!district.collage.scraps[cell].isHeld);
    });
    for (std::size_t move = 0; move < 8 + cells / K("IMPROVE", 35); ++move) {
        plantLacking(district);
        patchCostlyPlace(district);
    }
}

}  // namespace tilewave
