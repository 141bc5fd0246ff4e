#include "core/engine/guides/heights.h"

#include <cmath>

#include "core/engine/grid/noise.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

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

/// Winding passages where one noise is near 0, and chambers where another is high.
Grid<std::int16_t> caveHeights(Extent extent, int wavelength, const Settings& settings,
                               const Job& job) {
    Grid<std::int16_t> heights =
        smoothNoise(extent, wavelength * 3 / 2, settings.seed, job, settings.world);
    const Grid<std::int16_t> chambers =
        smoothNoise(extent, wavelength, hashOf(settings.seed, 1), job, settings.world);
    for (Cell cell = 0; cell < heights.values().size(); ++cell)
        heights[cell] = std::int16_t(
            std::max(noiseUnit / 4 - 2 * std::abs(heights[cell]), chambers[cell] - noiseUnit / 12));
    return heights;
}

}  // namespace

int featureSizeOf(const Settings& settings) {
    if (settings.featureSize != 0) return settings.featureSize;
    // A small map is one island, and a large one has some sixteen lakes from side to side.
    constexpr double usualCoherence = 2.5;
    const int side = settings.world ? 64 : std::min(settings.size.width, settings.size.height);
    const int size = std::max(std::min(side / 4, 16), side / 32);
    return std::max(minFeatureSize,
                    int(size * std::sqrt(std::sqrt(settings.coherence / usualCoherence))));
}

Grid<std::int16_t> heightsOf(const Settings& settings, Extent extent, LandShape shape,
                             const Job& job) {
    const int wavelength = wavelengthOf(settings);
    Grid<std::int16_t> heights =
        shape == LandShape::Caves
            ? caveHeights(extent, wavelength, settings, job)
            : smoothNoise(extent, wavelength, settings.seed, job, settings.world);
    if (settings.world) return heights;
    // By shape: how far in the slope to the edge reaches, and how many quarters of noiseUnit it
    // falls.
    const std::array reaches = {wavelength * 3 / 2, maxSide, wavelength / 2, wavelength / 3,
                                wavelength / 4};
    constexpr std::array falls = {3, 5, 3, -3, 4};
    const int reach = reaches[std::size_t(shape)];
    const int fall = falls[std::size_t(shape)];
    const auto profile = [&](int length, bool wraps) {
        std::vector<int> sunk = sinking(length, wraps, reach);
        // A continent has a steep rim too, so that it keeps off the edge however little sea is
        // wanted.
        if (shape == LandShape::Continent)
            std::ranges::transform(sunk, sinking(length, wraps, 2 + length / 16), sunk.begin(),
                                   std::plus());
        return sunk;
    };
    const std::vector<int> across = profile(extent.width, settings.wrap.x);
    const std::vector<int> down = profile(extent.height, settings.wrap.y);
    for (int y = 0; y < extent.height; ++y) {
        job.checkpoint();
        std::int16_t* row = &heights.at({0, y});
        for (int x = 0; x < extent.width; ++x)
            row[x] = std::int16_t(row[x] - (across[x] + down[y]) * fall / 4);
    }
    return heights;
}

Settings sampleOfWorld(const Settings& settings) {
    constexpr int side = 160;
    constexpr int largestFeature = 12;
    Settings sample = settings.windowOn({{}, {side, side}});
    sample.seed = 0;
    sample.featureSize = std::min(featureSizeOf(settings), largestFeature);
    return sample;
}

double lowShareOf(LandShape shape) {
    return std::array{0.35, 0.4, 0.65, 0.18, 0.55}[std::size_t(shape)];
}

}  // namespace tilewave
