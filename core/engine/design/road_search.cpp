#include "core/engine/design/road_search.h"

#include <queue>

#include "core/engine/grid/noise.h"

namespace tilewave {
namespace {

constexpr int stepCost = 10;
constexpr int favouredCost = 3;
constexpr int bridgeCost = 60;
constexpr std::uint32_t unreached = UINT32_MAX;

Names joined(Names names, const Names& more) {
    names.insert(names.end(), more.begin(), more.end());
    return names;
}

}  // namespace

RoadSearch::RoadSearch(const Site& site, const Roads& rule, std::uint64_t seed, const Job& job)
    : size_(site.size()),
      grid_(site.grid),
      job_(job),
      kinds_(size_),
      costs_(size_),
      turnCost_(24 - rule.winding / 5),
      cameFrom_(4 * size_.cellCount(), unreached) {
    constexpr int wavelength = 5;
    findGround(site, rule);
    for (std::size_t axis = 0; axis < 2; ++axis) dropLongBridges(axis);
    const Grid<std::int16_t> noise = smoothNoise(size_, wavelength, seed, job);
    for (Cell cell = 0; cell < size_.cellCount(); ++cell) {
        const int roughness = std::clamp(noise[cell] + noiseUnit / 4, 0, noiseUnit / 2);
        costs_[cell] = std::uint8_t((kinds_[cell] & Land) == 0
                                        ? bridgeCost + rule.winding
                                        : stepCost + roughness * rule.winding * 3 / noiseUnit);
        if (site.occupantAt(size_.pointOf(cell)).kind == Occupant::Kind::Road)
            favour(size_.pointOf(cell));
    }
    regions_.emplace(
        site, [&](Point cell) { return kinds_.at(cell) != 0; },
        [&](Point cell, Direction side) { return canStep(cell, side); });
}

void RoadSearch::findGround(const Site& site, const Roads& rule) {
    const CellMask land = site.cellsOn(rule.on);
    const Names wet = rule.flowsTo.empty() ? rule.over : Names{rule.flowsTo};
    const CellMask shore = site.cellsOn(joined(rule.on, wet));
    const CellMask water = site.cellsOn(wet);
    const unsigned bridges =
        (rule.bridges[0].empty() ? 0 : BridgeAcross) | (rule.bridges[1].empty() ? 0 : BridgeDown);
    const auto kindAt = [&](Point cell) -> unsigned {
        using enum Occupant::Kind;
        const Occupant& occupant = site.occupantAt(cell);
        if (std::ranges::count(rule.over, occupant.layer) > 0)
            return occupant.crossing < 0 ? 0 : bridges & 1U << unsigned(occupant.crossing);
        if (occupant.kind != Nothing)
            return occupant.kind == Doorstep || occupant.kind == Road ? unsigned(Land) : 0;
        if (!rule.flowsTo.empty())
            return water.at(cell) != 0 ? Land | Mouth : (land.at(cell) | shore.at(cell)) * Land;
        return land.at(cell) != 0 ? unsigned(Land) : shore.at(cell) * bridges;
    };
    forEachPoint(size_, [&](Point cell) { kinds_.at(cell) = std::uint8_t(kindAt(cell)); });
}

/// Leaves only the bridges that are short, have land at both ends, and do not run along a shore.
void RoadSearch::dropLongBridges(std::size_t axis) {
    const unsigned bit = 1U << axis;
    const auto ahead = Direction(2 * axis);
    const auto aside = Direction(2 - 2 * axis);
    const auto isBridge = [&](Point cell) {
        return size_.contains(cell) && (kinds_.at(cell) & bit) != 0;
    };
    forEachPoint(size_, [&](Point first) {
        if (!isBridge(first) || isBridge(beside(first, opposite(ahead)))) return;
        Point end = first;
        int length = 0;
        bool leavesShore = false;
        for (; isBridge(end); end = beside(end, ahead), ++length)
            leavesShore = leavesShore ||
                          (!isLand(beside(end, aside)) && !isLand(beside(end, opposite(aside))));
        if (leavesShore && isLand(beside(first, opposite(ahead))) && isLand(end) &&
            length <= longestBridge)
            return;
        for (Point cell = first; cell != end; cell = beside(cell, ahead))
            kinds_.at(cell) &= std::uint8_t(~bit);
    });
}

bool RoadSearch::canStep(Point cell, Direction side) const {
    const Point next = beside(cell, side);
    const unsigned ways = Land | (axisOf(side) < 2 ? 1U << axisOf(side) : 0U);
    return size_.contains(cell) && size_.contains(next) && (kinds_.at(cell) & ways) != 0 &&
           (kinds_.at(next) & ways) != 0;
}

void RoadSearch::favour(Point cell) {
    if (size_.contains(cell))
        costs_.at(cell) = std::min<std::uint8_t>(costs_.at(cell), favouredCost);
}

std::vector<Point> RoadSearch::pathTo(std::uint32_t node) const {
    std::vector<Point> path = {size_.pointOf(node / 4)};
    for (; cameFrom_[node] != node; node = cameFrom_[node])
        path.push_back(size_.pointOf(cameFrom_[node] / 4));
    std::ranges::reverse(path);
    return path;
}

std::vector<Point> RoadSearch::pathFrom(Point start, const std::function<bool(Point)>& isGoal) {
    using Entry = std::tuple<int, std::uint32_t, std::uint32_t>;  // cost, node, and the node before
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (std::uint32_t node = 4 * size_.cellAt(start); open.size() < 4; ++node)
        open.emplace(0, node, node);
    std::vector<std::uint32_t> reached;
    std::vector<Point> path;
    while (!open.empty() && path.empty()) {
        const auto [cost, node, before] = open.top();
        open.pop();
        if (cameFrom_[node] != unreached) continue;
        job_.checkpoint();
        cameFrom_[reached.emplace_back(node)] = before;
        const Point cell = size_.pointOf(node / 4);
        if (isLand(cell) && isGoal(cell)) path = pathTo(node);
        for (const Direction side : squareSides) {
            const bool turns = index(side) != node % 4;
            if (!canStep(cell, side) || (turns && !isLand(cell))) continue;
            const Cell next = size_.cellAt(beside(cell, side));
            if (const auto onward = std::uint32_t(4 * next + index(side));
                cameFrom_[onward] == unreached)
                open.emplace(cost + costs_[next] + (turns ? turnCost_ : 0), onward, node);
        }
    }
    for (const std::uint32_t node : reached) cameFrom_[node] = unreached;
    return path;
}

}  // namespace tilewave
