#include "core/engine/patches/through_lines.h"

#include <numeric>

#include "core/engine/grid/distance.h"
#include "core/engine/patches/covering.h"
#include "core/engine/patches/line_route.h"

namespace tilewave {
namespace {

constexpr int mostFailures = 6;  // of whole lines, in a row
constexpr int placesCompared = 12;
constexpr int roomToShift = 2;  // how far later patches may move a line, in cells

class LineLayer {
public:
    explicit LineLayer(District& map)
        : map_(map), collage_(map.collage), sideLines_(collage_.atlas.inLines) {
        for (const LineFeature& line : collage_.atlas.lines) {
            tracers_.push_back(tracerIn(collage_, line));
            if (line.isThrough)
                forEachState(statesShowing(line, collage_.atlas.model),
                             [&](StateId state) { tilewave::erase(sideLines_, state); });
        }
        collage_.hasRoom.resize(collage_.scraps.values().size());
    }

    void lay() {
        // Lines that come in from the old cells of a map are carried on first.
        if (!follow(openEndsIn(map_.cells))) return;
        for (const LineFeature& line : collage_.atlas.lines) {
            const StateSet states = statesShowing(line, collage_.atlas.model);
            for (int failures = 0; line.isThrough && failures < mostFailures && isLacking(states);)
                failures = layAnother(states) ? 0 : failures + 1;
        }
        const Grid<int> distances = distancesFrom(
            collage_.lattice, [&](Point cell) { return shows(cell, collage_.atlas.inLines); });
        collage_.confined = collage_.atlas.inLines;
        if (sideDeadEnds_ * 8 <= sideSteps_)
            forEachState(sideLines_,
                         [&](StateId state) { tilewave::erase(collage_.confined, state); });
        for (Cell cell = 0; cell < distances.values().size(); ++cell)
            collage_.hasRoom[cell] = distances[cell] <= roomToShift;
    }

private:
    /// A patch that was laid, with what it takes to go back to before it.
    struct Step {
        ScrapChanges replaced;
        std::vector<Point> ends;
        bool wasPlain = false;  // it was not allowed to bring a side line
    };

    bool shows(Point cell, const StateSet& states) const {
        return collage_.at(cell).hasState() && contains(states, collage_.at(cell).state);
    }

    /// Whether the cells to be filled have under three quarters of their share of the states.
    bool isLacking(const StateSet& states) const {
        const std::span<const Weight> weights = collage_.request.problem.rules.weights();
        std::int64_t wanted = 0;
        forEachState(states, [&](StateId state) { wanted += weights[index(state)]; });
        const auto share = (wanted << 16U) /
                           std::max<std::int64_t>(
                               1, std::accumulate(weights.begin(), weights.end(), std::int64_t(0)));
        std::int64_t lack = 0;
        for (const Scrap& scrap : collage_.scraps.values())
            if (!scrap.isHeld)
                lack += share * 3 / 4 -
                        (scrap.hasState() && contains(states, scrap.state) ? 1 << 16 : 0);
        return lack > 0;
    }

    bool isOpenEnd(Point cell) const {
        return !collage_.at(cell).hasState() && !collage_.at(cell).isHeld &&
               std::ranges::any_of(squareSides, [&](Direction side) {
                   return std::ranges::any_of(tracers_, [&](const LineTracer& tracer) {
                       return tracer.isOpen(cell + stepTowards(side), opposite(side));
                   });
               });
    }

    bool isSideEnd(Point end) const {
        return std::ranges::any_of(squareSides, [&](Direction side) {
            return shows(end + stepTowards(side), sideLines_);
        });
    }

    /// The empty cells that a line runs into.
    std::vector<Point> openEndsIn(const Box& box) const {
        std::vector<Point> ends;
        forEachPoint(box.extent, [&](Point inside) {
            if (isOpenEnd(box.origin + inside))
                ends.push_back(collage_.lattice.wrapped(box.origin + inside));
        });
        return ends;
    }

    /// Of a few cells, the one with the most empty room round it.
    Point roomyCell() {
        const int radius = collage_.request.patchSide;
        std::pair<int, Point> best(-1, {});
        for (int i = 0; i < placesCompared; ++i) {
            const Box near = boxAround(map_.anyCell(), radius);
            int room = 0;
            forEachPoint(near.extent, [&](Point inside) {
                const Scrap& scrap = collage_.at(near.origin + inside);
                room += scrap.hasState() ? 0 : scrap.isHeld ? 3 : 4;
            });
            if (room > best.first) best = {room, centreOf(near)};
        }
        return best.second;
    }

    /// Starts from one cell of the line, somewhere in the open.
    bool layAnother(const StateSet& states) {
        const Atlas& atlas = collage_.atlas;
        std::vector<Cell> origins = atlas.origins;
        std::erase_if(origins, [&](Cell origin) {
            return atlas.bonds[origin] != 0 || !contains(states, atlas.states[origin]);
        });
        const Point start = roomyCell();
        if (origins.empty() || collage_.at(start).hasState() || collage_.at(start).isHeld)
            return false;
        const Cell cell = collage_.cellAt(start);
        const Cell origin = origins[map_.random.below(origins.size())];
        map_.apply({{cell, collage_.copied(cell, origin, origin, 0)}});
        if (shows(start, states) && !collage_.isFaulty(start) &&
            follow(openEndsIn(boxAround(start, 1))))
            return shows(start, states);
        map_.apply({{cell, Scrap()}});
        return false;
    }

    /// Lays a patch over the last of the ends, and puts the patch's own ends in its place. Those of
    /// side lines go last.
    std::optional<Step> stepOn(std::vector<Point>& ends, bool isPlain) {
        const int radius = collage_.request.patchSide / 2;
        const Box block = map_.clipped(boxAround(ends.back(), std::max(2, radius - map_.below(2))));
        const auto setDue = [&](bool isDue) {
            block.forEachCell(collage_.lattice,
                              [&](Cell cell) { collage_.scraps[cell].isDue = isDue; });
        };
        setDue(true);
        if (isPlain) collage_.confined = sideLines_;
        const std::optional<ScrapChanges> changes = patchFor(map_, block);
        collage_.confined.clear();
        setDue(false);
        if (!changes) return std::nullopt;
        Step step{*changes, ends, isPlain};
        for (auto& [cell, scrap] : step.replaced) scrap = collage_.scraps[cell];
        map_.apply(*changes);
        for (const auto& [cell, scrap] : *changes)
            for (const Point end : openEndsIn(boxAround(collage_.lattice.extent.pointOf(cell), 1)))
                ends.push_back(end);
        std::erase_if(ends, [&](Point end) { return !isOpenEnd(end); });
        std::ranges::stable_partition(ends, [&](Point end) { return !isSideEnd(end); });
        return step;
    }

    /// Carries the lines on until none has an open end. From a dead end it goes back to before the
    /// last side line, and does without it. If that fails too often, it takes back all that it
    /// laid.
    bool follow(std::vector<Point> ends) {
        const Extent size = collage_.lattice.extent;
        int deadEndsLeft = 6 + (size.width + size.height) / 10;
        std::vector<Step> steps;
        const auto goBack = [&] {
            map_.apply(steps.back().replaced);
            ends = std::move(steps.back().ends);
            const bool wasPlain = steps.back().wasPlain;
            steps.pop_back();
            return wasPlain || isSideEnd(ends.back());
        };
        for (bool isPlain = false; !ends.empty() && deadEndsLeft > 0;) {
            const bool isSide = isSideEnd(ends.back());
            std::optional<Step> step = stepOn(ends, isPlain);
            sideSteps_ += int(isSide);
            sideDeadEnds_ += int(isSide && !step);
            isPlain = !step;
            if (step) {
                steps.push_back(std::move(*step));
                continue;
            }
            deadEndsLeft -= steps.empty() ? 6 : 1;
            while (!steps.empty() && goBack()) {
            }
        }
        const bool isDone = ends.empty();
        while (!isDone && !steps.empty()) goBack();
        return isDone;
    }

    District& map_;
    Collage& collage_;
    std::vector<LineTracer> tracers_;
    StateSet sideLines_;  // the states of lines that can end, such as the road over a river

    /// If side lines often cannot be joined either, later patches may not start those.
    int sideSteps_ = 0;
    int sideDeadEnds_ = 0;
};

}  // namespace

void layThroughLines(District& map) {
    if (std::ranges::any_of(map.collage.atlas.lines, &LineFeature::isThrough)) LineLayer(map).lay();
}

}  // namespace tilewave
