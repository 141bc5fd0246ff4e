#include "core/engine/patches/mending.h"

#include <array>
#include <optional>

#include "core/engine/patches/bridge.h"
#include "core/engine/patches/erasure.h"
#include "core/engine/patches/patch_fitting.h"

namespace tilewave {

namespace {

void shuffle(std::vector<Point>& points, Random& random) {
    for (std::size_t i = points.size(); i > 1; --i)
        std::swap(points[i - 1], points[random.below(i)]);
}

/// Tries a patch of that radius on each fault, but only once in any one place.
void patchFaults(District& district, std::vector<Point> faults, int radius) {
    constexpr int tries = 500;
    constexpr std::size_t fittings = 5;
    shuffle(faults, district.random);
    std::vector<Point> tried;
    for (const Point fault : faults) {
        const Box near = boxAround(fault, radius);
        if (!district.collage.isFaulty(fault) ||
            std::ranges::any_of(tried, [&](Point other) { return isInside(other, near); }))
            continue;
        tried.push_back(fault);
        layBestPatch(district, near, 2 + radius / 3, tries, fittings);
    }
}

}  // namespace

bool mendFault(District& district, Point fault, Effort effort) {
    static constexpr std::array triesByEffort = {1, 4, 200};
    const auto bridges = [&](std::initializer_list<int> radii, Things things) {
        return std::ranges::any_of(radii, [&](int radius) {
            return bridge(district, fault, {radius, things, triesByEffort[std::size_t(effort)]});
        });
    };
    switch (effort) {
    case Effort::Slight:
        return bridges({0, 1, 2}, Things::Kept) || eraseFault(district, fault, 16) ||
               bridges({3}, Things::Removed);
    case Effort::Wide:
        return bridges({1, 2, 3}, Things::Kept) || bridges({2, 4}, Things::Removed) ||
               eraseFault(district, fault, 150) || bridges({6}, Things::Removed) ||
               eraseFault(district, fault, 600) || bridges({3, 9}, Things::Invented);
    case Effort::Utmost: break;
    }
    return eraseFault(district, fault, 3000) || bridges({14, 22}, Things::Removed) ||
           eraseFault(district, fault, SIZE_MAX) || bridges({14, 24, 44}, Things::Invented);
}

bool mendWithoutRim(District& district, Point fault) {
    constexpr int widest = 30;
    const Box near = district.clipped(boxAround(fault, widest));
    std::optional<ScrapChanges> best;
    std::size_t fewest = SIZE_MAX;
    for (const Things things : {Things::Removed, Things::Invented}) {
        for (const int radius : {0, 2, 4, 7, 16}) {
            if (best && (radius > 7 || things == Things::Invented)) break;
            std::size_t faults = 0;
            auto changes = district.attempt([&] {
                const bool isBuilt = bridge(district, fault, {radius, things, 12, true});
                faults = district.faultsIn(near).size();
                return isBuilt;
            });
            if (!changes || faults >= fewest) continue;
            fewest = faults;
            best = std::move(changes);
        }
    }
    if (!best) return false;
    district.apply(*best);
    district.collage.excuse(fault);
    for (const auto& [cell, scrap] : *best)
        district.collage.excuse(district.collage.lattice.extent.pointOf(cell));
    return !district.collage.isFaulty(fault);
}

void mendFaults(District& district) {
    constexpr int costPerRound = 50;
    const int largest = std::max(3, district.collage.request.patchSide * 6 / 10);
    for (const int radius : {largest, 3, largest * 2 / 3, 2}) {
        patchFaults(district, district.faultyCells(), radius);
        district.brokenCost += costPerRound;
    }
    for (const Effort effort : {Effort::Slight, Effort::Wide}) {
        for (const Point fault : district.faultyCells())
            if (district.collage.isFaulty(fault)) mendFault(district, fault, effort);
        for (int round = 0; round < 4; ++round)
            patchFaults(district, district.faultyCells(), largest + 2 - round);
    }
}

}  // namespace tilewave
