#include "core/engine/patches/plan.h"

#include <numeric>

#include "core/engine/grid/noise.h"
#include "core/engine/patches/district.h"

namespace tilewave {
namespace {

constexpr int trials = 120;       // for each block, in each round
constexpr int middleAtEdge = 25;  // what it costs to have the example's middle at the map's edge
constexpr int copyCost = 60;

/// How much of each kind of tile some cells have, in the units of a Blend.
using Amounts = std::array<std::int64_t, 16>;

void add(Amounts& amounts, const Blend& blend, std::int64_t times = 1) {
    for (std::size_t i = 0; i < amounts.size(); ++i) amounts[i] += blend[i] * times;
}

/// The map is cut into blocks, and each shows one part of the example. Block after block takes the
/// part that best agrees with its neighbours where they overlap, and best completes their mix.
class Planner {
public:
    explicit Planner(const Collage& collage)
        : collage_(collage),
          atlas_(collage.atlas),
          size_(collage.lattice.extent),
          random_(hashOf(collage.request.problem.seed, 1)) {
        Extent counts;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const int side =
                std::clamp(std::min(atlas_.largestMap[axis] * 55 / 100, size_[axis] / 3), 8, 32);
            counts[axis] = std::max(1, (size_[axis] + side / 2) / side);
        }
        blocks_ = Grid<Block>(counts);
        forEachPoint(counts, [&](Point number) {
            const Point first{number.x * size_.width / counts.width,
                              number.y * size_.height / counts.height};
            const Point end{(number.x + 1) * size_.width / counts.width,
                            (number.y + 1) * size_.height / counts.height};
            blocks_.at(number).box = {first, {end.x - first.x, end.y - first.y}};
        });
        const std::span<const Weight> weights = collage.request.problem.rules.weights();
        for (std::size_t state = 0; state < weights.size(); ++state)
            wanted_[atlas_.kinds[state]] += weights[state];
        const std::int64_t total = std::max<std::int64_t>(
            1, std::accumulate(wanted_.begin(), wanted_.end(), std::int64_t(0)));
        for (std::int64_t& amount : wanted_) amount = amount * blendTotal * 256 / total;
    }

    Grid<Blend> plan(const Job& job) {
        constexpr int rounds = 4;
        for (int round = 0; round < rounds; ++round) {
            forEachPoint(blocks_.extent(), [&](Point number) {
                job.checkpoint();
                choose(number);
            });
        }
        // The blocks' edges are bent, so that they do not show.
        const int side = blocks_[0].box.extent.width;
        const std::array bends = {smoothNoise(size_, side, random_.next(), job),
                                  smoothNoise(size_, side, random_.next(), job)};
        Grid<Blend> blends(size_);
        forEachPoint(size_, [&](Point point) {
            Point number;
            for (std::size_t axis = 0; axis < 2; ++axis) {
                const int bent = point[axis] + bends[axis].at(point) * blocks_[0].box.extent[axis] /
                                                   (3 * noiseUnit);
                number[axis] =
                    std::clamp(bent, 0, size_[axis] - 1) * blocks_.extent()[axis] / size_[axis];
            }
            blends.at(point) = sketchedAt(point).value_or(blendAt(blocks_.at(number).part, point));
        });
        return blends;
    }

private:
    struct Part {
        Box map;      // one of the example's maps in the atlas
        Point shift;  // from a cell of the new map to its origin
    };

    struct Block {
        Box box;
        Part part{};
        bool isChosen = false;
        Amounts amounts{};
        int samples = 0;
    };

    struct Sample {
        Point point;
        Blend blend;
        int weight;
    };

    /// Past its edges, the example is mirrored.
    const Blend& blendAt(const Part& part, Point point) const {
        Point inside = point + part.shift - part.map.origin;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const int length = part.map.extent[axis];
            const int mirrored = inside[axis] < 0
                                     ? -inside[axis]
                                     : std::min(inside[axis], 2 * length - 2 - inside[axis]);
            inside[axis] = std::clamp(mirrored, 0, length - 1);
        }
        return atlas_.blends.at(part.map.origin + inside);
    }

    /// The blend of the states round the point, if the grid has one there.
    template <typename StateAt>
    std::optional<Blend> blendOf(Point point, const StateAt& stateAt) const {
        const auto kindAt = [&](Point at) {
            const StateId state = size_.contains(at) ? stateAt(at) : StateId::None;
            return state == StateId::None ? -1 : atlas_.kinds[index(state)];
        };
        return kindAt(point) < 0 ? std::nullopt : std::optional(blendAround(point, kindAt));
    }

    std::optional<Blend> blendIn(const Grid<StateId>& states, Point point) const {
        if (states.values().empty()) return std::nullopt;
        return blendOf(point, [&](Point at) { return states.at(at); });
    }

    std::optional<Blend> sketchedAt(Point point) const {
        return blendIn(collage_.request.sketch, point);
    }

    /// Calls `visit(point)` for about a hundred points spread over the box.
    template <typename Visit>
    static void forSamples(const Box& box, const Visit& visit) {
        const Extent counts{std::min(10, box.extent.width), std::min(10, box.extent.height)};
        forEachPoint(counts, [&](Point at) {
            visit(box.origin +
                  Point{at.x * (box.extent.width - 1) / std::max(1, counts.width - 1),
                        at.y * (box.extent.height - 1) / std::max(1, counts.height - 1)});
        });
    }

    /// What the block should agree with, or with a negative weight, differ from.
    std::vector<Sample> samplesFor(Point number) const {
        const Box& box = blocks_.at(number).box;
        std::vector<Sample> samples;
        forSamples(withMargin(box, std::max(2, std::min(box.extent.width, box.extent.height) / 6)),
                   [&](Point point) {
                       const Point cell = collage_.lattice.wrapped(point);
                       if (!size_.contains(cell)) return;
                       const auto given =
                           sketchedAt(cell) ? sketchedAt(cell) : blendOf(cell, [&](Point at) {
                               return collage_.scraps.at(at).state;
                           });
                       if (given) return samples.push_back({point, *given, 6});
                       const Block& owner = blocks_.at({cell.x * blocks_.width() / size_.width,
                                                        cell.y * blocks_.height() / size_.height});
                       if (!isInside(point, box) && owner.isChosen)
                           return samples.push_back({point, blendAt(owner.part, cell), 4});
                       if (const auto before = blendIn(collage_.request.before, cell))
                           samples.push_back({point, *before, -2});
                   });
        return samples;
    }

    Part drawPart(const Box& box) {
        const Point origin =
            atlas_.states.extent().pointOf(atlas_.origins[random_.below(atlas_.origins.size())]);
        Part part{{{1, 1}, {}}, origin - centreOf(box)};
        for (const Grid<TileId>& map : atlas_.example.studied) {
            part.map.extent = map.extent();
            if (isInside(origin, part.map)) break;
            part.map.origin.y += map.height() + 1;
        }
        // Half of the parts for a block at the map's edge are from the same edge of the example.
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (collage_.lattice.wrap[axis] || random_.below(2) == 0) continue;
            if (box.origin[axis] == 0)
                part.shift[axis] = part.map.origin[axis];
            else if (box.origin[axis] + box.extent[axis] == size_[axis])
                part.shift[axis] = part.map.origin[axis] + part.map.extent[axis] - size_[axis];
        }
        return part;
    }

    /// What it costs to show more than the example has, or its middle at the map's edge.
    int edgeCostOf(const Part& part, const Box& box) const {
        int cost = 0;
        int sharedEdges = 0;
        for (const Direction side : squareSides) {
            const std::size_t axis = axisOf(side);
            const int first = box.origin[axis] + part.shift[axis] - part.map.origin[axis];
            const int past =
                isForward(side) ? first + box.extent[axis] - part.map.extent[axis] : -first;
            const bool isAtEdge =
                !collage_.lattice.wrap[axis] &&
                box.origin[axis] == (isForward(side) ? size_[axis] - box.extent[axis] : 0);
            cost += std::max(0, past) * 100 / box.extent[axis] +
                    (isAtEdge && past != 0 ? middleAtEdge : 0);
            sharedEdges += int(isAtEdge && past == 0);
        }
        // Every seed would otherwise have the example's own corners.
        return cost + (sharedEdges > 1 ? 2 * middleAtEdge : 0);
    }

    std::int64_t mismatchOf(const Part& part, const std::vector<Sample>& samples) const {
        std::int64_t cost = 0;
        for (const Sample& sample : samples) {
            const int difference = differenceOf(blendAt(part, sample.point), sample.blend);
            cost += sample.weight * (sample.weight < 0 ? std::min(difference, 200) : difference);
        }
        return cost / 150;
    }

    Amounts amountsOf(const Part& part, const std::vector<Point>& points) const {
        Amounts amounts{};
        for (const Point point : points) add(amounts, blendAt(part, point));
        return amounts;
    }

    void choose(Point number) {
        Block& block = blocks_.at(number);
        const std::vector<Sample> samples = samplesFor(number);
        std::vector<Point> points;
        forSamples(block.box, [&](Point point) {
            if (!collage_.at(point).isHeld && (point.x + point.y) % 2 == 0) points.push_back(point);
        });
        Amounts around{};
        std::int64_t aroundSamples = 0;
        std::vector<Point> taken;
        forEachPoint({5, 5}, [&](Point step) {
            const Point other = number + step - Point{2, 2};
            if (other == number || !blocks_.extent().contains(other) || !blocks_.at(other).isChosen)
                return;
            for (std::size_t i = 0; i < around.size(); ++i)
                around[i] += blocks_.at(other).amounts[i];
            aroundSamples += blocks_.at(other).samples;
            taken.push_back(blocks_.at(other).part.shift);
        });

        std::int64_t least = INT64_MAX;
        const std::optional<Part> former =
            block.isChosen ? std::optional(block.part) : std::nullopt;
        block.isChosen = true;
        block.samples = int(points.size());
        for (int trial = 0; trial < (points.empty() ? 1 : trials); ++trial) {
            const Part part = trial == 0 && former ? *former : drawPart(block.box);
            std::int64_t cost = mismatchOf(part, samples) + edgeCostOf(part, block.box);

            const Amounts amounts = amountsOf(part, points);

            std::int64_t error = 0;
            for (std::size_t i = 0; i < amounts.size(); ++i)
                error += std::abs(around[i] + amounts[i] -
                                  wanted_[i] * (aroundSamples + block.samples) / 256);
            cost += error * 2 / 5 / std::max(1, block.samples);
            // Carrying on a neighbour's part would only copy the example.
            for (const Point shift : taken)
                if (std::abs(shift.x - part.shift.x) + std::abs(shift.y - part.shift.y) <
                    block.box.extent.width / 3)
                    cost += copyCost;
            if (cost >= least) continue;
            least = cost;
            block.part = part;
            block.amounts = amounts;
        }
    }

    const Collage& collage_;
    const Atlas& atlas_;
    Extent size_;
    Random random_;
    Grid<Block> blocks_;
    Amounts wanted_{};  // of one sample, times 256
};

}  // namespace

Grid<Blend> planFor(const Collage& collage, const Job& job) {
    return Planner(collage).plan(job);
}

}  // namespace tilewave
