#include "core/engine/patches/line_route.h"

#include <queue>

namespace tilewave {
namespace {

constexpr int turnCost = 4;   // in steps over bare ground
constexpr int thingCost = 2;  // for a step through a thing, which will be removed
constexpr int edgeCost = 6;   // to leave the map, since joining two lines is better
constexpr std::size_t mostRoutes = 4;
constexpr int routesApart = 4;

/// A search for the cheapest routes, in which a node is a cell and the side that it was entered
/// towards.
class RouteSearch {
public:
    RouteSearch(const District& district, const LineFeature& line, Point tip, int longest)
        : collage_(district.collage),
          line_(line),
          tracer_(tracerIn(collage_, line)),
          tip_(tip),
          longest_(longest),
          box_(district.clipped(boxAround(tip, longest))),
          ownSteps_(box_.extent, -1),
          cameFrom_(box_.extent.cellCount() * 4, unreached) {
        const LineTracer::Spur spur = tracer_.spurFrom(tip, 3 * std::size_t(longest));
        for (int step = 0; step < std::ssize(spur.steps); ++step)
            for (const Point cell : spur.steps[step])
                if (isInside(cell, box_)) ownSteps_.at(cell - box_.origin) = step;
    }

    std::vector<std::vector<Point>> routes() {
        if (!isInside(tip_, box_)) return {};
        for (const Direction side : squareSides)
            if (!tracer_.goesOn(tip_, side)) open_.emplace(0, nodeAt(tip_, side), start);
        while (!open_.empty() && found_.size() < mostRoutes) {
            const auto [cost, node, before] = open_.top();
            open_.pop();
            if (cameFrom_[node] != unreached) continue;
            cameFrom_[node] = before;
            for (const Direction side : squareSides) stepFrom(node, side, cost);
        }
        return std::move(found_);
    }

private:
    using Node = std::uint32_t;
    using Entry = std::tuple<int, Node, Node>;
    static constexpr Node unreached = UINT32_MAX;
    static constexpr Node start = UINT32_MAX - 1;

    Node nodeAt(Point cell, Direction side) const {
        return box_.extent.cellAt(cell - box_.origin) * 4 + Node(index(side));
    }
    Point cellOf(Node node) const { return box_.origin + box_.extent.pointOf(node / 4); }
    int ownStepAt(Point cell) const {
        return isInside(cell, box_) ? ownSteps_.at(cell - box_.origin) : -1;
    }

    /// Whether the line may be drawn over the cell: it is bare in the line's layer, or holds a
    /// thing.
    bool isClear(Point cell) const {
        const Scrap& scrap = collage_.at(cell);
        if (!scrap.hasState()) return true;
        if (tracer_.openSidesAt(cell) != 0) return ownStepAt(cell) < 2 * line_.width;
        return !scrap.isHeld && !tracer_.showsDestination(cell) &&
               (collage_.atlas.bonds[scrap.origin] != 0 || tracer_.isBare(cell));
    }

    void stepFrom(Node node, Direction side, int cost) {
        const auto heading = Direction(node % 4);
        if (side == opposite(heading) || (side != heading && cameFrom_[node] == start)) return;
        const Point next = cellOf(node) + stepTowards(side);
        const Scrap& scrap = collage_.at(next);
        cost += (side == heading ? 1 : turnCost) +
                (collage_.atlas.bonds[scrap.origin] != 0 ? thingCost : 0);
        if (cost > longest_) return;
        if (scrap.state == StateId::Error) {
            if (cost + edgeCost <= longest_) arrive(node, next);
        } else if (isInside(next, box_) && !scrap.isHeld && ownStepAt(next) < 0) {
            const Point across{stepTowards(side).y, stepTowards(side).x};
            if (tracer_.openSidesAt(next) != 0)
                arrive(node, next);
            else if (isClear(next) && isClear(next + across) && isClear(next - across))
                open_.emplace(cost, nodeAt(next, side), node);
        }
    }

    void arrive(Node node, Point end) {
        for (const std::vector<Point>& route : found_)
            if (isInside(end, boxAround(route.back(), routesApart))) return;
        std::vector<Point>& route = found_.emplace_back(1, end);
        for (; node != start; node = cameFrom_[node]) route.push_back(cellOf(node));
        std::ranges::reverse(route);
    }

    const Collage& collage_;
    const LineFeature& line_;
    LineTracer tracer_;
    Point tip_;
    int longest_;
    Box box_;
    Grid<int> ownSteps_;  // how far along the tip's own spur a cell is, or -1
    std::vector<Node> cameFrom_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<std::vector<Point>> found_;
};

}  // namespace

std::vector<std::vector<Point>> routesFrom(const District& district, const LineFeature& line,
                                           Point tip, int longest) {
    return RouteSearch(district, line, tip, longest).routes();
}

LineTracer tracerIn(const Collage& collage, const LineFeature& line) {
    return {collage.atlas.example, line, [&collage](Point cell) {
                const Scrap& scrap = collage.at(cell);
                return scrap.hasState() ? collage.atlas.model.tileOf(scrap.state) : TileId::None;
            }};
}

}  // namespace tilewave
