#include "core/engine/guides/landscape.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/engine/grid/distance.h"
#include "core/engine/random/noise.h"

namespace tilewave {
namespace {

/// Each rung between a terrain and the one that the guide names divides its weight by this.
constexpr Weight rungDivisor = 24;

/// How far the land has sunk at each cell of one axis: 0 inland, up to noiseUnit at the edge.
std::vector<int> sinking(int length, bool wraps, int wavelength) {
    std::vector<int> sunk(length);
    if (wraps) return sunk;
    const int slope = std::min(length, 2 * wavelength);  // in half cells
    for (int i = 0; i < length; ++i) {
        const int fromEdge = 2 * std::min(i, length - 1 - i);
        const int nearness = std::max(0, slope - fromEdge) * noiseUnit / slope;
        sunk[i] = nearness * nearness / noiseUnit;
    }
    return sunk;
}

/// The distance from one lake to the next, which is about twice a lake's width.
int wavelengthOf(const Settings& settings) {
    return 2 * featureSizeOf(settings);
}

Grid<std::int16_t> heightsOf(const Settings& settings, const Job& job) {
    const Extent extent = settings.size;
    const int wavelength = wavelengthOf(settings);
    Grid<std::int16_t> heights = smoothNoise(extent, wavelength, settings.seed, job);
    const std::vector<int> across = sinking(extent.width, settings.wrap.x, wavelength * 3 / 2);
    const std::vector<int> down = sinking(extent.height, settings.wrap.y, wavelength * 3 / 2);
    for (int y = 0; y < extent.height; ++y) {
        job.checkpoint();
        std::int16_t* row = &heights.at({0, y});
        for (int x = 0; x < extent.width; ++x)
            row[x] = std::int16_t(row[x] - (across[x] + down[y]) * 3 / 4);
    }
    return heights;
}

/// The ladder climbs one rung a cell, so high ground near an edge would push land over it.
void keepLandOffEdges(const Model& model, const Settings& settings, Grid<std::uint8_t>& terrains) {
    const int rungs = int(model.tiles.size());
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int length = settings.size[axis];
        Extent strip = settings.size;
        strip[axis] = settings.wrap[axis] ? 0 : std::min(rungs, length);
        forEachPoint(strip, [&](Point point) {
            const auto highest =
                std::uint8_t(point[axis] + std::max<int>(0, int(model.waterRungs) - 1));
            terrains.at(point) = std::min(terrains.at(point), highest);
            point[axis] = length - 1 - point[axis];
            terrains.at(point) = std::min(terrains.at(point), highest);
        });
    }
}

/// The terrain of each cell, when the lowest cells go to the first terrain and so on.
std::vector<std::uint8_t> cutByShares(std::span<const std::int16_t> heights,
                                      std::span<const double> shares, const Job& job) {
    constexpr int lowest = -4 * noiseUnit;
    std::vector<std::uint32_t> cellsAt(std::size_t(-2 * lowest));
    for (const int height : heights) ++cellsAt[height - lowest];
    job.checkpoint();

    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<std::uint8_t> terrainAt;
    std::size_t terrain = 0;
    double sharesSoFar = shares[0];
    double cellsBelow = 0;
    for (const std::uint32_t cells : cellsAt) {
        while (terrain + 1 < shares.size() &&
               cellsBelow * total >= sharesSoFar * double(heights.size()))
            sharesSoFar += shares[++terrain];
        terrainAt.push_back(static_cast<std::uint8_t>(terrain));
        cellsBelow += cells;
    }

    std::vector<std::uint8_t> terrains(heights.size());
    std::ranges::transform(heights, terrains.begin(), [table = terrainAt.data()](int height) {
        return table[height - lowest];
    });
    return terrains;
}

/// Gives the cells on one side of the shore that side's terrains, higher the further inland.
void followShore(const Model& model, const Settings& settings, const Shares& shares, Shore side,
                 Grid<std::uint8_t>& terrains, const Job& job) {
    const auto isOnSide = [&](Point point) { return settings.shoreAt(point) == side; };
    const Grid<int> distances = distancesFrom(settings.lattice(), std::not_fn(isOnSide));
    const int wavelength = wavelengthOf(settings);
    const Grid<std::int16_t> noise = smoothNoise(settings.size, wavelength, settings.seed, job);
    std::vector<std::int16_t> heights;
    forEachPoint(settings.size, [&](Point point) {
        if (!isOnSide(point)) return;
        const int slope = std::min(distances.at(point), wavelength) * 2 * noiseUnit / wavelength;
        heights.push_back(std::int16_t(noise.at(point) + (side == Shore::Land ? slope : -slope)));
    });

    const std::size_t first = side == Shore::Land ? model.waterRungs : 0;
    const auto weights = side == Shore::Land ? std::span(shares).subspan(first)
                                             : std::span(shares).first(model.waterRungs);
    if (heights.empty() || weights.empty()) return;
    const std::vector<std::uint8_t> cut = cutByShares(heights, weights, job);
    auto next = cut.begin();
    forEachPoint(settings.size, [&](Point point) {
        if (isOnSide(point)) terrains.at(point) = std::uint8_t(first + *next++);
    });
}

std::vector<Weight> weightsFavouring(std::size_t favourite, std::size_t count) {
    std::vector<Weight> weights(count, fullWeight);
    for (std::size_t i = favourite + 1; i < count; ++i)
        weights[i] = std::max<Weight>(1, weights[i - 1] / rungDivisor);
    for (std::size_t i = favourite; i > 0; --i)
        weights[i - 1] = std::max<Weight>(1, weights[i] / rungDivisor);
    return weights;
}

}  // namespace

int featureSizeOf(const Settings& settings) {
    if (settings.featureSize != 0) return settings.featureSize;
    // A small map is one island, and a large one has some sixteen lakes from side to side.
    constexpr double usualCoherence = 2.5;
    const int side = std::min(settings.size.width, settings.size.height);
    const int size = std::max(std::min(side / 4, 16), side / 32);
    return std::max(minFeatureSize,
                    int(size * std::sqrt(std::sqrt(settings.coherence / usualCoherence))));
}

Guide landscapeGuide(const Model& model, const Settings& settings, const Shares& shares,
                     const Job& job) {
    Guide guide{
        {}, {settings.size, cutByShares(heightsOf(settings, job).values(), shares, job)}, true};
    keepLandOffEdges(model, settings, guide.tableOf);
    if (settings.outline.hasCells())
        for (const Shore side : {Shore::Land, Shore::Water})
            followShore(model, settings, shares, side, guide.tableOf, job);
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        guide.weights.push_back(weightsFavouring(i, model.tiles.size()));
    return guide;
}

}  // namespace tilewave
