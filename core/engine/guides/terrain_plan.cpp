#include "core/engine/guides/terrain_plan.h"

#include <map>
#include <set>
#include <utility>

#include "core/engine/grid/distance.h"
#include "core/engine/grid/noise.h"
#include "core/engine/guides/heights.h"
#include "core/engine/guides/sketch.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/random/random.h"

namespace tilewave {
namespace {

/// From a cell to the grid points at its corners, clockwise from the north-east.
constexpr std::array<Point, 4> cornerSteps = {{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};

/// What is asked of a grid point, if not a colour.
constexpr int unasked = -1;
constexpr int anyButLow = -2;

constexpr int sure = 1 << 20;  // a score that decides
constexpr int mostRounds = 8;  // of giving way where tiles are missing

class TerrainPlanner {
public:
    TerrainPlanner(const Model& model, const Settings& settings, const Job& job)
        : model_(model),
          settings_(settings),
          job_(job),
          tree_(model, settings),
          points_(gridPointsOf(settings)),
          plan_(points_.extent, tree_.order.front()) {
        if (hasCellConstraints(settings) || !settings.sketch.isBlank()) readRequests();
    }

    /// By colour: the score above which it takes a point. plan() finds those that are not given.
    std::map<Colour, int> thresholds;

    Grid<Colour> plan() {
        // The low ground goes first, so that nothing else is in the way of its shape.
        std::vector<Colour> inner(tree_.order.begin() + 1, tree_.order.end());
        std::ranges::stable_partition(inner,
                                      [&](Colour colour) { return holds(colour, tree_.low); });
        for (const Colour colour : inner) spread(colour);
        dropMissingTiles();
        return std::move(plan_);
    }

private:
    bool holds(Colour outer, int inner) const {
        return inner >= 0 && tree_.depthOf(Colour(inner), outer);
    }

    void readRequests() {
        asked_ = Grid<std::int16_t>(points_.extent, unasked);
        const auto ask = [&](Point cell, unsigned places, const auto& colourAt) {
            for (unsigned corner = 0; corner < 4; ++corner)
                if ((places >> (2 * corner + 1) & 1U) != 0)
                    asked_.at(points_.wrapped(cell + cornerSteps[corner])) =
                        std::int16_t(colourAt(2 * corner + 1));
        };
        const auto askTile = [&](Point cell, Pin pin) {
            ask(cell, cornerBits,
                [&](unsigned place) { return model_.wangIds[index(pin.tile)][place]; });
        };
        roughened(settings_, job_).forEachSet(askTile);
        forEachPoint(settings_.size, [&](Point cell) {
            if (cell.x == 0) job_.checkpoint();
            const std::optional<CellConstraint> constraint = constraintAt(settings_, cell);
            if (!constraint) return;
            if (constraint->pin) return askTile(cell, constraint->pin);
            if (constraint->places != 0)
                return ask(cell, constraint->places,
                           [&](unsigned place) { return constraint->colours[place]; });
            ask(cell, cornerBits, [&](unsigned) {
                return constraint->kind == CellConstraint::Kind::Water ? tree_.low : anyButLow;
            });
        });
    }

    /// The higher a point scores, the sooner the colour takes it.
    Grid<int> scoresFor(Colour colour) const {
        const bool isLow = holds(colour, tree_.low);
        const bool isHigh = tree_.low == tree_.order.front() && colour == tree_.order[1];
        const Grid<std::int16_t> noise =
            tree_.shape != LandShape::Auto && (isLow || isHigh)
                ? heightsOf(settings_, points_.extent, tree_.shape, job_)
                : smoothNoise(points_.extent, wavelengthOf(settings_),
                              hashOf(settings_.seed, isLow ? tree_.low : colour), job_,
                              settings_.world);
        Grid<int> scores(points_.extent);
        for (Cell point = 0; point < scores.values().size(); ++point)
            scores[point] = isLow ? -noise[point] : noise[point];

        // It shies from the other terrains, which would otherwise be left in stripes one point
        // wide.
        const Colour parent = tree_.parents[colour];
        pull(scores, [&](Point point) { return plan_.at(point) != parent; }, -1, -1, 5);
        if (asked_.values().empty()) return scores;
        const int reach = std::max(3, featureSizeOf(settings_) / 3);
        for (const Colour other : tree_.order) {
            const std::optional<int> depth = tree_.depthOf(other, colour);
            pull(
                scores, [&](Point point) { return asked_.at(point) == other; }, depth ? 1 : -1,
                depth                  ? 2 * *depth
                : holds(other, colour) ? 0
                                       : 2,
                reach);
        }
        if (colour == tree_.low || isHigh)
            pull(
                scores, [&](Point point) { return asked_.at(point) == anyButLow; }, isHigh ? 1 : -1,
                0, reach);
        return scores;
    }

    /// Raises or lowers the scores near the sources: for sure within one distance, and less and
    /// less up to `reach` beyond.
    void pull(Grid<int>& scores, const std::function<bool(Point)>& isSource, int sign, int surely,
              int reach) const {
        job_.checkpoint();
        const Grid<int> distances = distancesFrom(points_, isSource);
        for (Cell point = 0; point < scores.values().size(); ++point) {
            if (distances[point] >= surely + reach) continue;
            const int nearness = (surely + reach - distances[point]) * noiseUnit / reach;
            scores[point] +=
                sign * (distances[point] <= surely ? sure : nearness * nearness / noiseUnit / 2);
        }
    }

    /// Whether all the points within a box from that one pass the test. Those off the map do.
    template <typename Test>
    bool allOf(Point first, int side, const Test& test) const {
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (const Point at = points_.wrapped(first + Point{x, y});
                    points_.extent.contains(at) && !test(at))
                    return false;
        return true;
    }

    static int thresholdFor(const Grid<int>& scores, double share) {
        std::vector<int> ranked(scores.values().begin(), scores.values().end());
        const auto taken = std::min(ranked.size() - 1, std::size_t(share * double(ranked.size())));
        std::ranges::nth_element(ranked, ranked.begin() + std::ptrdiff_t(taken), std::greater());
        return share >= 1 ? -sure / 2 : std::clamp(ranked[taken], -sure / 2, sure / 2);
    }

    void spread(Colour colour) {
        double share = 0;
        for (const Colour inner : tree_.order)
            share += holds(colour, inner) ? tree_.wanted[inner] : 0;
        const Colour parent = tree_.parents[colour];
        Grid<int> scores = scoresFor(colour);
        forEachPoint(points_.extent, [&](Point point) {
            if (!allOf(point - Point{1, 1}, 3,
                       [&](Point near) { return plan_.at(near) == parent; }))
                scores.at(point) = -2 * sure;
        });
        // A point takes the score of the best 2 x 2 block that it is in, so there are no specks.
        Grid<int> blocks(points_.extent);
        forEachPoint(points_.extent, [&](Point point) {
            int& least = blocks.at(point) = INT32_MAX;
            allOf(point, 2, [&](Point at) {
                least = std::min(least, scores.at(at));
                return true;
            });
        });
        forEachPoint(points_.extent, [&](Point point) {
            if (point.x == 0) job_.checkpoint();
            int best = scores.at(point) > sure / 2 ? sure : -2 * sure;
            allOf(point - Point{1, 1}, 2, [&](Point at) {
                best = std::max(best, blocks.at(at));
                return true;
            });
            scores.at(point) = best;
        });

        if (!thresholds.contains(colour)) thresholds[colour] = thresholdFor(scores, share);
        const int threshold = thresholds[colour];
        for (Cell point = 0; point < scores.values().size(); ++point)
            if (scores[point] > threshold) plan_[point] = colour;
    }

    /// Where the set has no tile for a cell, the innermost of its corners gives way to its parent.
    void dropMissingTiles() {
        std::set<std::array<Colour, 4>> drawn;
        for (const WangId& id : model_.wangIds) drawn.insert({id[1], id[3], id[5], id[7]});
        bool hasChanged = true;
        for (int round = 0; round < mostRounds && std::exchange(hasChanged, false); ++round) {
            // In a world, a change must not run on within a round, or it could come from any
            // distance.
            const Grid<Colour> before = settings_.world ? plan_ : Grid<Colour>();
            forEachPoint(settings_.size, [&](Point cell) {
                if (cell.x == 0) job_.checkpoint();
                const std::array<Colour, 4> corners =
                    cornersOf(cell, settings_.world ? before : plan_, points_);
                if (std::ranges::count(corners, corners[0]) == 4 || drawn.contains(corners)) return;
                const auto inner =
                    std::ranges::max_element(
                        corners, {},
                        [&](Colour colour) { return tree_.depthOf(colour, tree_.order.front()); }) -
                    corners.begin();
                plan_.at(points_.wrapped(cell + cornerSteps[inner])) =
                    tree_.parents[corners[inner]];
                hasChanged = true;
            });
        }
    }

    const Model& model_;
    const Settings& settings_;
    const Job& job_;
    TerrainTree tree_;
    Lattice points_;
    Grid<Colour> plan_;
    Grid<std::int16_t> asked_;  // it has no cells if nothing is
};

}  // namespace

Lattice gridPointsOf(const Settings& settings) {
    return {
        {settings.size.width + int(!settings.wrap.x), settings.size.height + int(!settings.wrap.y)},
        settings.wrap};
}

Grid<Colour> planTerrains(const Model& model, const Settings& settings, const Job& job) {
    if (!settings.world) return TerrainPlanner(model, settings, job).plan();
    const Settings sample = sampleOfWorld(settings);
    TerrainPlanner sampler(model, sample, job);
    sampler.plan();
    // The plan is wrong near its edges, by this much further in with each colour.
    constexpr int reachOfAColour = 6;
    const int margin = reachOfAColour * int(sampler.thresholds.size()) + mostRounds;
    const Settings wider =
        settings.windowOn({*settings.world - Point{margin, margin},
                           {settings.size.width + 2 * margin, settings.size.height + 2 * margin}});
    TerrainPlanner planner(model, wider, job);
    planner.thresholds = sampler.thresholds;
    return Box{{margin, margin}, gridPointsOf(settings).extent}.partOf(planner.plan());
}

std::array<Colour, 4> cornersOf(Point cell, const Grid<Colour>& plan, const Lattice& points) {
    std::array<Colour, 4> corners{};
    for (std::size_t i = 0; i < 4; ++i) corners[i] = plan.at(points.wrapped(cell + cornerSteps[i]));
    return corners;
}

}  // namespace tilewave
