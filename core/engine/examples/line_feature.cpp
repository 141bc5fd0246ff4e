#include "core/engine/examples/line_feature.h"

#include <bit>
#include <climits>

namespace tilewave {
namespace {

template <typename Test>
bool isAnyWithin(int radius, Point centre, const Test& test) {
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (test(centre + Point{x, y})) return true;
    return false;
}

int spanOf(const std::vector<Point>& cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
    return 1 + std::max(right.x - left.x, bottom.y - top.y);
}

}  // namespace

StateSet statesShowing(const LineFeature& line, const Model& model, unsigned openSides) {
    StateSet states(model.rules.wordCount());
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i) {
        const unsigned open =
            line.openSides[model.example->data.stackOf(model.tileOf(stateAt(i)))[line.layer]];
        if (open != 0 && (open & openSides) == openSides) insert(states, stateAt(i));
    }
    return states;
}

LineTracer::Spur LineTracer::walkFrom(Point start, std::size_t most, int widest) const {
    Spur spur{{{start}}};
    std::vector<Point> behind;
    while (spur.steps.size() <= most) {
        std::vector<Point> ahead;
        for (const Point cell : spur.steps.back())
            for (const Direction side : squareSides)
                if (const Point next = cell + stepTowards(side);
                    goesOn(cell, side) && std::ranges::count(behind, next) == 0 &&
                    std::ranges::count(ahead, next) == 0)
                    ahead.push_back(next);
        spur.forks = !ahead.empty() && spanOf(ahead) > widest;
        if (ahead.empty() || spur.forks) break;
        behind = spur.steps.back();
        spur.steps.push_back(std::move(ahead));
    }
    return spur;
}

bool LineTracer::isEnd(Point cell) const {
    const int sides = std::popcount(openSidesAt(cell));
    if (sides == 0 || sides > 2) return false;
    const Spur spur = spurFrom(cell, 2 * line_.width + 2);
    if (spur.forks ||
        isAnyWithin(line_.width, cell, [&](Point near) { return tileAt_(near) == TileId::None; }))
        return false;

    // A bend just before the end passes those tests too, but seen from afar the line goes on past
    // it.
    const std::size_t further = spur.steps.size() - 1 + line_.width;
    const Spur back = walkFrom(spur.steps.back().front(), further, INT_MAX);
    return back.steps.size() <= further ||
           std::ranges::none_of(spur.steps, [&](const std::vector<Point>& step) {
               return std::ranges::find_first_of(step, back.steps.back()) != step.end();
           });
}

bool LineTracer::showsDestination(Point cell) const {
    const TileId tile = tileAt_(cell);
    return tile != TileId::None &&
           std::ranges::any_of(example_.data.stackOf(tile),
                               [&](PictureId picture) { return line_.isDestination[picture]; });
}

bool LineTracer::isLooseEnd(Point cell) const {
    if (!line_.endsAtDoors) return isEnd(cell) && !isNearDestination(cell);
    return std::ranges::any_of(squareSides, [&](Direction side) {
        const Point next = cell + stepTowards(side);
        return isOpen(cell, side) && !goesOn(cell, side) && tileAt_(next) != TileId::None &&
               !showsDestination(next);
    });
}

bool LineTracer::isNearDestination(Point cell) const {
    return isAnyWithin(destinationReach, cell, [&](Point near) { return showsDestination(near); });
}

}  // namespace tilewave
