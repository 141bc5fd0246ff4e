#include "core/engine/patches/covering.h"

#include <algorithm>
#include <optional>

#include "core/engine/grid/distance.h"
#include "core/engine/patches/bridge.h"
#include "core/engine/patches/mending.h"
#include "core/engine/patches/patch_fitting.h"

namespace tilewave {
namespace {

constexpr int blockTries = 800;
constexpr std::size_t blockFittings = 6;

int marginOf(const District& district) {
    return std::clamp(district.collage.request.patchSide * 2 / 5, 2, 6);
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

/// Lays the patch, and mends the faults that it makes. Returns false if one is left.
bool layAndJoin(District& district, const Fitting& fitting, const Box& block) {
    district.apply(fitting.changes);
    return std::ranges::all_of(district.faultsMade(block), [&](Point point) {
        return !district.collage.isFaulty(point) || mendFault(district, point, Effort::Slight);
    });
}

/// Of the patches that can be joined at once, the one that gains the most.
std::optional<ScrapChanges> bestJoinedPatch(District& district, const Box& block, int margin) {
    constexpr std::size_t mostJoined = 4;
    constexpr int mendedCost = 40;  // for each cell that the solver chooses
    constexpr int goodEnough = 300;
    const std::vector<Fitting> fittings =
        bestFittings(district, block, margin, blockTries, blockFittings);
    std::optional<ScrapChanges> best;
    int most = 0;
    for (const Fitting& fitting :
         std::span(fittings).first(std::min(mostJoined, fittings.size()))) {
        if (best && fitting.gain - goodEnough <= most) break;
        auto joined = district.attempt([&] { return layAndJoin(district, fitting, block); });
        if (!joined) continue;
        const auto mended = std::ranges::count_if(
            *joined, [](const auto& change) { return change.second.origin == 0; });
        const int gain = fitting.gain - mendedCost * int(mended);
        if (best && gain <= most) continue;
        best = std::move(joined);
        most = gain;
    }
    return best;
}

/// Has the solver fill the block's empty cells, and change those within the radius.
std::optional<ScrapChanges> solvedBlock(District& district, const Box& block, int radius) {
    constexpr int patience = 6;
    return district.attempt([&] {
        return std::ranges::all_of(district.faultsIn(block), [&](Point fault) {
            return district.collage.at(fault).hasState() ||
                   bridge(district, fault, {radius, Things::Removed, patience});
        });
    });
}

/// A fault may be beyond mending once its surroundings are laid, since a shore cannot just end. So
/// one is left behind only if nothing else will do.
void cover(District& district, const Box& block) {
    Collage& collage = district.collage;
    block.forEachCell(collage.lattice, [&](Cell cell) { collage.scraps[cell].isDue = true; });
    if (emptyCellsIn(collage, block) == 0) return;
    if (const auto changes = patchFor(district, block)) return district.apply(*changes);
    for (const int radius : {2, 5})
        if (const auto changes = solvedBlock(district, block, radius))
            return district.apply(*changes);
    for (std::size_t round = 0; round < 3 && emptyCellsIn(collage, block) > round * 3; ++round)
        layBestPatch(district, block, marginOf(district), blockTries, blockFittings);
}

}  // namespace

std::optional<ScrapChanges> patchFor(District& district, const Box& block) {
    for (const int more : {0, 2})
        if (auto changes = bestJoinedPatch(district, block, marginOf(district) + more))
            return changes;
    return std::nullopt;
}

void coverWithPatches(District& district) {
    const Collage& collage = district.collage;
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

}  // namespace tilewave
