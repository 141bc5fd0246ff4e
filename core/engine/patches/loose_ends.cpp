#include "core/engine/patches/loose_ends.h"

#include "core/engine/patches/bridge.h"
#include "core/engine/patches/line_route.h"
#include "core/engine/patches/patch_search.h"

namespace tilewave {
namespace {

constexpr int patience = 8;
constexpr int shortRoute = 14;
constexpr int longRoute = 30;
constexpr std::size_t longestPruned = 200;

class LineFinisher {
public:
    LineFinisher(District& district, const LineFeature& line)
        : district_(district),
          collage_(district.collage),
          line_(line),
          tracer_(tracerIn(collage_, line)) {}

    /// Returns whether anything changed.
    bool tieAll() {
        bool hasChanged = false;
        for (const Point tip : looseEndsIn(district_.cells)) {
            district_.job.checkpoint();
            if (tracer_.isLooseEnd(tip) && (leadOn(tip, shortRoute) || giveDestination(tip) ||
                                            leadOn(tip, longRoute) || prune(tip)))
                hasChanged = true;
        }
        return hasChanged;
    }

private:
    std::vector<Point> looseEndsIn(const Box& box) const {
        std::vector<Point> ends;
        forEachPoint(box.extent, [&](Point inside) {
            if (const Point cell = box.origin + inside; tracer_.isLooseEnd(cell))
                ends.push_back(cell);
        });
        return ends;
    }

    /// Keeps what `work` does round the cells if that breaks no rule, removes no destination and
    /// leaves fewer loose ends.
    bool tryTo(const std::vector<Point>& cells, const std::function<bool()>& work) {
        Box box{cells.front(), {}};
        for (const Point cell : cells) box = including(box, cell);
        box = district_.clipped(withMargin(box, line_.width + destinationReach + 1));
        const auto destinationCells = [&] {
            int count = 0;
            forEachPoint(box.extent, [&](Point inside) {
                count += int(tracer_.showsDestination(box.origin + inside));
            });
            return count;
        };
        const int destinations = destinationCells();
        const std::size_t before = looseEndsIn(box).size();
        const auto changes = district_.attempt([&] {
            return work() && district_.faultsMade().empty() && destinationCells() >= destinations &&
                   looseEndsIn(box).size() < before;
        });
        if (changes) district_.apply(*changes);
        return changes.has_value();
    }

    /// Has the solver draw the line along a route: each cell must be open towards the next.
    bool leadOn(Point tip, int longest) {
        for (const std::vector<Point>& route : routesFrom(district_, line_, tip, longest)) {
            std::vector<CellLimit> limits;
            for (std::size_t i = 0; i < route.size() && collage_.at(route[i]).hasState(); ++i) {
                unsigned wanted = 0;
                for (const Direction side : squareSides)
                    if (std::ranges::count(route, route[i] + stepTowards(side)) > 0)
                        wanted |= 1U << index(side);
                limits.emplace_back(route[i], statesShowing(line_, collage_.atlas.model, wanted));
            }
            if (tryTo(route, [&] {
                    return redraw(district_, limits, {line_.width, Things::Removed, patience});
                }))
                return true;
        }
        return false;
    }

    /// The cells of the example that show the destination of the line that ends there, and the rest
    /// of their things.
    std::vector<Point> destinationAt(Point end) const {
        const Atlas& atlas = collage_.atlas;
        const LineTracer example(atlas.example, line_, [&](Point cell) {
            return atlas.stateAt(cell) == StateId::None ? TileId::None
                                                        : atlas.example.cells.at(cell);
        });
        std::vector<Point> cells;
        const Box near = boxAround(end, destinationReach + 1);
        forEachPoint(near.extent, [&](Point inside) {
            if (example.showsDestination(near.origin + inside))
                cells.push_back(near.origin + inside);
        });
        for (std::size_t i = 0; i < cells.size(); ++i)
            for (const Direction side : squareSides)
                if (const Point next = cells[i] + stepTowards(side);
                    (atlas.bonds.at(cells[i]) >> index(side) & 1U) != 0 &&
                    std::ranges::count(cells, next) == 0)
                    cells.push_back(next);
        return cells;
    }

    /// Copies the destination of an end in the example that looks like this one.
    bool giveDestination(Point tip) {
        const std::size_t first = district_.below(int(line_.ends.size()));
        for (std::size_t i = 0; i < line_.ends.size(); ++i) {
            const Point end = line_.ends[(first + i) % line_.ends.size()];
            if (tracer_.openSidesOf(collage_.atlas.example.cells.at(end)) ==
                    tracer_.openSidesAt(tip) &&
                tryTo({tip}, [&] { return copyDestination(end, tip); }))
                return true;
        }
        return false;
    }

    bool copyDestination(Point end, Point tip) {
        const Patch patch{end - tip, end};
        ScrapChanges changes;
        for (const Point origin : destinationAt(end)) {
            const Point point = origin - patch.shift;
            const Scrap& old = collage_.at(point);
            if (old.isHeld || !district_.reaches(point) || collage_.atlas.bonds[old.origin] != 0)
                return false;
            changes.emplace_back(collage_.cellAt(point),
                                 patch.scrapAt(collage_, point, collage_.cellAt(point)));
            if (!changes.back().second.hasState()) return false;
        }
        district_.apply(changes);
        return std::ranges::all_of(district_.faultsMade(), [&](Point fault) {
            return !collage_.isFaulty(fault) ||
                   bridge(district_, fault, {1, Things::Kept, patience});
        });
    }

    /// Has the solver take the line away, as far as its fork or its last destination.
    bool prune(Point tip) {
        const LineTracer::Spur spur = tracer_.spurFrom(tip, longestPruned);
        std::size_t steps = 0;
        while (steps < spur.steps.size() &&
               std::ranges::none_of(
                   spur.steps[steps], [&](Point cell) { return tracer_.showsDestination(cell); }))
            ++steps;
        StateSet others = collage_.usable();
        forEachState(statesShowing(line_, collage_.atlas.model),
                     [&](StateId state) { tilewave::erase(others, state); });
        // The last steps may already be those of the line that it joins, so some are spared in
        // turn.
        for (std::size_t spared = 0; spared < std::min<std::size_t>(steps, 2 * line_.width + 2);
             ++spared) {
            std::vector<Point> cells;
            std::vector<CellLimit> limits;
            for (const std::vector<Point>& step : std::span(spur.steps).first(steps - spared))
                for (const Point cell : step) {
                    cells.push_back(cell);
                    limits.emplace_back(cell, others);
                }
            if (tryTo(cells,
                      [&] { return redraw(district_, limits, {1, Things::Removed, patience}); }))
                return true;
        }
        return false;
    }

    District& district_;
    const Collage& collage_;
    const LineFeature& line_;
    LineTracer tracer_;
};

}  // namespace

void tieLooseEnds(District& district) {
    constexpr int mostRounds = 3;
    for (const LineFeature& line : district.collage.atlas.lines) {
        LineFinisher finisher(district, line);
        int rounds = 1;
        while (finisher.tieAll() && rounds < mostRounds) ++rounds;
    }
}

}  // namespace tilewave
