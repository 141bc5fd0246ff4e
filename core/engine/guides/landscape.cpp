#include "core/engine/guides/landscape.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/engine/grid/distance.h"
#include "core/engine/grid/noise.h"
#include "core/engine/guides/heights.h"
#include "core/engine/guides/straight_map.h"
#include "core/engine/guides/terrain_plan.h"

namespace tilewave {
namespace {

/// Each rung between a terrain and the one that the guide names divides its weight by this.
constexpr Weight rungDivisor = 24;
/// Of a tile that is one transition from those that a plan asks for.
constexpr Weight nearestStray = 1024;

/// The ladder climbs one rung a cell, so high ground near an edge would push land over it.
void keepLandOffEdges(const Model& model, const Settings& settings, Grid<std::uint8_t>& terrains) {
    const int rungs = int(model.rungCount());
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int length = settings.size[axis];
        Extent strip = terrains.extent();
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

/// The terrain of each cell, when the lowest cells of the sample go to the first terrain and so on.
std::vector<std::uint8_t> cutByShares(std::span<const std::int16_t> heights,
                                      std::span<const std::int16_t> sample,
                                      std::span<const double> shares, const Job& job) {
    constexpr int lowest = -4 * noiseUnit;
    std::vector<std::uint32_t> cellsAt(std::size_t(-2 * lowest));
    for (const int height : sample) ++cellsAt[height - lowest];
    job.checkpoint();

    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<std::uint8_t> terrainAt;
    std::size_t terrain = 0;
    double sharesSoFar = shares[0];
    double cellsBelow = 0;
    for (const std::uint32_t cells : cellsAt) {
        while (terrain + 1 < shares.size() &&
               cellsBelow * total >= sharesSoFar * double(sample.size()))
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
    const std::vector<std::uint8_t> cut = cutByShares(heights, heights, weights, job);
    auto next = cut.begin();
    forEachPoint(settings.size, [&](Point point) {
        if (isOnSide(point)) terrains.at(point) = std::uint8_t(first + *next++);
    });
}

/// The terrain that the landscape has in each cell. Every floor of a 3D map gets the same.
Grid<std::uint8_t> rungsOfCells(const Model& model, Settings settings, const Shares& shares,
                                const Job& job) {
    const int depth = std::exchange(settings.size.depth, 1);
    const auto heightsIn = [&](const Settings& map) {
        return heightsOf(map, map.size, map.shape, job);
    };
    const Grid<std::int16_t> heights = heightsIn(settings);
    const Grid<std::int16_t> sample =
        settings.world ? heightsIn(sampleOfWorld(settings)) : Grid<std::int16_t>();
    Grid<std::uint8_t> rungs(
        settings.size,
        cutByShares(heights.values(), (settings.world ? sample : heights).values(), shares, job));
    if (settings.shape != LandShape::Lakes && !settings.world)
        keepLandOffEdges(model, settings, rungs);
    if (settings.outline.hasCells())
        for (const Shore side : {Shore::Land, Shore::Water})
            followShore(model, settings, shares, side, rungs, job);
    if (depth == 1) return rungs;
    Grid<std::uint8_t> floors({rungs.width(), rungs.height(), depth});
    forEachPoint(floors.extent(),
                 [&](Point cell) { floors.at(cell) = rungs.at({cell.x, cell.y}); });
    return floors;
}

std::vector<Weight> weightsFavouring(std::size_t favourite, std::size_t count) {
    std::vector<Weight> weights(count, fullWeight);
    for (std::size_t i = favourite + 1; i < count; ++i)
        weights[i] = std::max<Weight>(1, weights[i - 1] / rungDivisor);
    for (std::size_t i = favourite; i > 0; --i)
        weights[i - 1] = std::max<Weight>(1, weights[i] / rungDivisor);
    return weights;
}

/// The tiles with those corners keep their weights. Any other is far less likely, and less so the
/// more transitions it is from them, which leads a map that has strayed back to its plan. A side
/// between two corners of one colour should have that colour too.
std::vector<Weight> weightsForCorners(const Model& model, const TerrainTree& tree,
                                      const std::array<Colour, 4>& corners, bool ranksStrays) {
    const bool hasSides = kindOfColours(model) == MaskKind::Blob;
    std::vector<unsigned> misses;
    for (const WangId& id : model.wangIds) {
        unsigned& count = misses.emplace_back();
        for (std::size_t i = 0; i < 4; ++i)
            count +=
                tree.stepsBetween(id[2 * i + 1], corners[i]) +
                unsigned(hasSides && corners[i] == corners[(i + 3) % 4] && id[2 * i] != corners[i]);
    }
    const unsigned range = std::max(1U, std::ranges::max(misses) - std::ranges::min(misses));
    const unsigned fewest = std::ranges::min(misses);
    std::uint64_t heaviest = 1;
    for (std::size_t i = 0; i < misses.size(); ++i)
        if (misses[i] == fewest)
            heaviest = std::max<std::uint64_t>(heaviest, model.rules.weights()[i]);
    std::vector<Weight> weights;
    for (std::size_t i = 0; i < misses.size(); ++i)
        weights.push_back(std::max<Weight>(
            1, misses[i] == fewest
                   ? Weight(std::uint64_t(model.rules.weights()[i]) * fullWeight / heaviest)
                   : (nearestStray >> (9 * (misses[i] - fewest) + range) / range) +
                         (ranksStrays ? range + fewest - misses[i] : 0)));
    return weights;
}

}  // namespace

Guide landscapeGuide(const Model& model, const Settings& settings, const Shares& shares,
                     const Job& job) {
    Guide guide{{}, rungsOfCells(model, settings, shares, job), true};
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        guide.weights.push_back(weightsFavouring(i, model.tiles.size()));
    return guide;
}

Guide rungGuide(const Model& model, const RuleSet& rules, const Settings& settings,
                const Job& job) {
    constexpr double strayDivisor = 16384;
    Shares shares(model.rungCount());
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        shares[model.rungs[i]] += rules.weights()[i];
    const Shares weightOfRung = shares;
    if (settings.shape != LandShape::Auto && settings.mix.empty())
        shares[0] = std::accumulate(shares.begin() + 1, shares.end(), 0.0) *
                    lowShareOf(settings.shape) / (1 - lowShareOf(settings.shape));
    Guide guide{{}, rungsOfCells(model, settings, shares, job)};
    for (std::size_t rung = 0; rung < shares.size(); ++rung) {
        std::vector<Weight>& table = guide.weights.emplace_back();
        for (std::size_t i = 0; i < model.tiles.size(); ++i) {
            const int apart = std::abs(int(rung) - model.rungs[i]);
            const double share = rules.weights()[i] / std::max(1.0, weightOfRung[model.rungs[i]]);
            table.push_back(std::max<Weight>(
                1, Weight(share * fullWeight /
                          (apart == 0 ? 1 : apart * apart * apart * strayDivisor))));
        }
    }
    return guide;
}

Guide wangLandscapeGuide(const Model& model, const Settings& settings, const Job& job) {
    if (settings.topology.isStaggered()) {
        const StraightMap straight(settings);
        Guide guide = wangLandscapeGuide(model, straight.settings, job);
        guide.tableOf = straight.onMap(guide.tableOf);
        return guide;
    }
    const Grid<Colour> plan = planTerrains(model, settings, job);
    const Lattice points = gridPointsOf(settings);
    const TerrainTree tree(model, settings);
    Guide guide{{{model.rules.weights().begin(), model.rules.weights().end()}},
                Grid<std::uint8_t>(settings.size)};
    std::map<std::array<Colour, 4>, std::uint8_t> tables;
    std::size_t mostTables = UINT8_MAX + 1;
    const auto tableFor = [&](const std::array<Colour, 4>& corners) {
        const auto [table, isNew] = tables.try_emplace(corners);
        // A transition that gets no table of its own is still settled by the cells round it.
        if (isNew && guide.weights.size() < mostTables) {
            table->second = std::uint8_t(guide.weights.size());
            guide.weights.push_back(
                weightsForCorners(model, tree, table->first, settings.world.has_value()));
        }
        return table->second;
    };
    if (settings.world) {
        // Which transitions have tables must not depend on the window.
        for (const WangId& id : model.wangIds) tableFor({id[1], id[3], id[5], id[7]});
        mostTables = guide.weights.size();
        guide.heaviestStray = 2 * nearestStray;
    }
    forEachPoint(settings.size, [&](Point cell) {
        if (cell.x == 0) job.checkpoint();
        guide.tableOf.at(cell) = tableFor(cornersOf(cell, plan, points));
    });
    return guide;
}

}  // namespace tilewave
