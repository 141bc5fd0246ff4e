#include "core/map/landscape.h"

#include <algorithm>
#include <climits>
#include <numeric>

#include "core/grid/distance.h"
#include "core/random/noise.h"

namespace tilewave {
namespace {

/// Each rung between a terrain and the one that the guide names divides its weight by this.
constexpr Weight rungDivisor = 24;

constexpr int shortestWavelength = 8;
constexpr int longestWavelength = 56;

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

int wavelengthFor(Extent extent) {
    return std::clamp(std::min(extent.width, extent.height) / 2, shortestWavelength,
                      longestWavelength);
}

Grid<std::int16_t> heightsOf(const Lattice& lattice, std::uint64_t seed) {
    const Extent extent = lattice.extent;
    const int wavelength = wavelengthFor(extent);
    Grid<std::int16_t> heights = smoothNoise(extent, wavelength, seed);
    const std::vector<int> across = sinking(extent.width, lattice.wrap.x, wavelength * 3 / 2);
    const std::vector<int> down = sinking(extent.height, lattice.wrap.y, wavelength * 3 / 2);
    forEachPoint(extent, [&](Point point) {
        const int sunk = across[point.x] + down[point.y];
        heights.at(point) = static_cast<std::int16_t>(heights.at(point) - sunk * 3 / 4);
    });
    return heights;
}

/// How many cells lie between a cell and the nearest edge that does not wrap.
int distanceInland(const Lattice& lattice, Point point) {
    int distance = INT_MAX;
    for (std::size_t axis = 0; axis < 2; ++axis)
        if (!lattice.wrap[axis])
            distance = std::min({distance, point[axis], lattice.extent[axis] - 1 - point[axis]});
    return distance;
}

/// The weights, with the lowest terrain's raised by the share of the cells that are on the rim.
/// That is nothing on a large map, and on a small one makes room for sea all round.
std::vector<std::uint64_t> sharesOf(const RuleSet& rules, const Lattice& lattice) {
    std::vector<std::uint64_t> shares(rules.weights().begin(), rules.weights().end());
    const Extent extent = lattice.extent;
    const std::uint64_t rim = 2 * std::uint64_t((lattice.wrap.x ? 0 : extent.height) +
                                                (lattice.wrap.y ? 0 : extent.width));
    const std::uint64_t total = std::reduce(shares.begin(), shares.end());
    shares[0] += std::min(total * rim / extent.cellCount(), total / 4);
    return shares;
}

/// The terrain of each cell, when the lowest cells go to the first terrain and so on.
std::vector<std::uint8_t> cutByShares(std::span<const std::int16_t> heights,
                                      const std::vector<std::uint64_t>& shares) {
    const auto [lowest, highest] = std::ranges::minmax(heights);
    std::vector<std::uint64_t> cellsAt(highest - lowest + 1);
    for (const int height : heights) ++cellsAt[height - lowest];

    const std::uint64_t total = std::reduce(shares.begin(), shares.end());
    std::vector<std::uint8_t> terrainAt;
    std::size_t terrain = 0;
    std::uint64_t sharesSoFar = shares[0];
    std::uint64_t cellsBelow = 0;
    for (const std::uint64_t cells : cellsAt) {
        while (terrain + 1 < shares.size() && cellsBelow * total >= sharesSoFar * heights.size())
            sharesSoFar += shares[++terrain];
        terrainAt.push_back(static_cast<std::uint8_t>(terrain));
        cellsBelow += cells;
    }

    std::vector<std::uint8_t> terrains(heights.size());
    std::ranges::transform(heights, terrains.begin(),
                           [&, base = lowest](int height) { return terrainAt[height - base]; });
    return terrains;
}

/// Gives the cells on one side of the shore that side's terrains, higher the further inland.
void followShore(const Model& model, const Settings& settings, Shore side,
                 Grid<std::uint8_t>& terrains) {
    const auto isOnSide = [&](Point point) { return settings.shoreAt(point) == side; };
    const Grid<int> distances = distancesFrom(settings.lattice(), std::not_fn(isOnSide));
    const int wavelength = wavelengthFor(settings.size);
    const Grid<std::int16_t> noise = smoothNoise(settings.size, wavelength, settings.seed);
    std::vector<std::int16_t> heights;
    forEachPoint(settings.size, [&](Point point) {
        if (!isOnSide(point)) return;
        const int slope = std::min(distances.at(point), wavelength) * 2 * noiseUnit / wavelength;
        heights.push_back(std::int16_t(noise.at(point) + (side == Shore::Land ? slope : -slope)));
    });

    const std::size_t first = side == Shore::Land ? model.waterRungs : 0;
    const auto weights = side == Shore::Land ? model.rules.weights().subspan(first)
                                             : model.rules.weights().first(model.waterRungs);
    if (heights.empty() || weights.empty()) return;
    const std::vector<std::uint8_t> cut = cutByShares(heights, {weights.begin(), weights.end()});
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

Guide landscapeGuide(const Model& model, const Settings& settings) {
    const RuleSet& rules = model.rules;
    const Lattice lattice = settings.lattice();
    Guide guide{{},
                {lattice.extent, cutByShares(heightsOf(lattice, settings.seed).values(),
                                             sharesOf(rules, lattice))}};
    // The ladder climbs one rung a cell, so high ground near an edge would push land over it.
    forEachPoint(lattice.extent, [&](Point point) {
        std::uint8_t& terrain = guide.tableOf.at(point);
        terrain = static_cast<std::uint8_t>(std::min<int>(terrain, distanceInland(lattice, point)));
    });
    if (settings.outline.hasCells())
        for (const Shore side : {Shore::Land, Shore::Water})
            followShore(model, settings, side, guide.tableOf);
    for (std::size_t i = 0; i < rules.stateCount(); ++i)
        guide.weights.push_back(weightsFavouring(i, rules.stateCount()));
    return guide;
}

}  // namespace tilewave
