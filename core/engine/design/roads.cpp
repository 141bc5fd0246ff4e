#include "core/engine/design/roads.h"

#include <climits>
#include <map>
#include <set>

#include "core/engine/design/road_search.h"

namespace tilewave {
namespace {

/// The doors, each next to one of those before it as nearly as can be.
std::vector<Door> inJoiningOrder(std::vector<Door> doors) {
    std::vector<int> distances(doors.size(), INT_MAX);
    for (std::size_t done = 1; done < doors.size(); ++done) {
        for (std::size_t i = done; i < doors.size(); ++i) {
            const Point way = doors[i].step - doors[done - 1].step;
            distances[i] = std::min(distances[i], std::abs(way.x) + std::abs(way.y));
        }
        const auto nearest =
            std::min_element(distances.begin() + std::ptrdiff_t(done), distances.end()) -
            distances.begin();
        std::swap(doors[done], doors[nearest]);
        std::swap(distances[done], distances[nearest]);
    }
    return doors;
}

bool isLooseEnd(const RoadCell& cell, const RoadNetwork& network) {
    return std::has_single_bit(unsigned(cell.sides)) &&
           std::ranges::count(network.ends, cell.at) == 0;
}

class RoadLayer {
public:
    RoadLayer(const Site& site, const Roads& rule, std::uint64_t seed, const Job& job)
        : rule_(rule), grid_(site.grid), search_(site, rule, seed, job), sides_(site.size()) {
        for (const Door& door : site.doors)
            if (rule.joinsDoors &&
                (rule.doorsOf.empty() ? site.size().contains(door.step) &&
                                            site.occupantAt(door.step).kind != Occupant::Kind::Solid
                                      : door.layer == rule.doorsOf))
                doors_.push_back(door);
        std::ranges::sort(doors_, {},
                          [](const Door& door) { return std::pair(door.step.y, door.step.x); });
        for (const Route& route : rule.routes)
            network_.ends.insert(network_.ends.end(), {route.from, route.to});
        for (const Door& door : doors_) network_.ends.push_back(door.step);
    }

    RoadNetwork lay(const RoadNetwork& before) {
        if (before.ends == network_.ends && before.unjoined.empty() &&
            std::ranges::all_of(before.cells,
                                [&](const RoadCell& cell) { return stillServes(cell); }))
            return before;
        for (const RoadCell& cell : before.cells) search_.favour(cell.at);
        forEachPoint(sides_.extent(), [&](Point cell) {
            if (search_.isMouth(cell)) served_.insert(search_.regionAt(cell));
        });
        for (const Route& route : rule_.routes) layRoute(route);
        for (const Door& door : inJoiningOrder(doors_)) join(door);
        if (rule_.flowsTo.empty()) listCutOffDoors();
        forEachPoint(sides_.extent(), [&](Point cell) {
            if (sides_.at(cell) != 0)
                network_.cells.push_back({cell, sides_.at(cell), !search_.isLand(cell)});
        });
        return std::move(network_);
    }

private:
    bool stillServes(const RoadCell& cell) const {
        if (!cell.isBridge)
            return search_.isLand(cell.at) &&
                   (!isLooseEnd(cell, network_) || search_.isMouth(cell.at));
        return !search_.isLand(cell.at) &&
               search_.canStep(cell.at, (cell.sides & bitOf(Direction::East)) != 0
                                            ? Direction::East
                                            : Direction::South);
    }

    void draw(const std::vector<Point>& path) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            search_.favour(path[i]);
            for (const Direction side : squareSides) {
                if (i == 0 || grid_.linkOf(path[i - 1], side).cell != path[i]) continue;
                sides_.at(path[i - 1]) |= bitOf(side);
                sides_.at(path[i]) |= bitOf(opposite(side));
            }
        }
    }

    void layRoute(const Route& route) {
        const std::uint32_t region = search_.regionAt(route.from);
        if (region == 0 || region != search_.regionAt(route.to))
            return network_.unjoined.push_back(region == 0 ? route.from : route.to);
        draw(search_.pathFrom(route.from, [&](Point cell) { return cell == route.to; }));
    }

    /// A road goes to the nearest that already leads to a door, and a river to the water or to
    /// another river.
    void join(const Door& door) {
        const std::uint32_t region = search_.regionAt(door.step);
        const bool flows = !rule_.flowsTo.empty();
        if (region == 0 || (flows && !served_.contains(region)))
            return network_.unjoined.push_back(door.step);
        doorsByRegion_[region].push_back(door.step);
        std::vector<Point> path = {door.step};
        if (!served_.insert(region).second)
            path = search_.pathFrom(door.step, [&](Point cell) {
                return joined_.contains({cell.x, cell.y}) || search_.isMouth(cell);
            });
        draw(path);
        for (const Point cell : path) joined_.insert({cell.x, cell.y});
        sides_.at(door.step) |= door.inward & (rule_.tiles.size() - 1);
    }

    /// Those that are not in the region with the most.
    void listCutOffDoors() {
        const auto most = std::ranges::max_element(
            doorsByRegion_, {}, [](const auto& entry) { return entry.second.size(); });
        for (const auto& [region, steps] : doorsByRegion_)
            if (region != most->first)
                std::ranges::copy(steps, std::back_inserter(network_.unjoined));
    }

    const Roads& rule_;
    Topology grid_;
    RoadSearch search_;
    std::vector<Door> doors_;
    Grid<Passage> sides_;
    std::set<std::pair<int, int>> joined_;  // the cells that lead to a door
    std::set<std::uint32_t> served_;        // the regions that have something to go to
    std::map<std::uint32_t, std::vector<Point>> doorsByRegion_;
    RoadNetwork network_;
};

}  // namespace

RoadNetwork layRoads(const Site& site, const Roads& rule, std::uint64_t seed,
                     const RoadNetwork& before, const Job& job) {
    return RoadLayer(site, rule, seed, job).lay(before);
}

std::vector<PlacedTile> tilesOf(const Roads& rule, const RoadNetwork& network,
                                const Topology& grid) {
    std::set<std::pair<int, int>> bridges;
    for (const RoadCell& cell : network.cells)
        if (cell.isBridge) bridges.insert({cell.at.x, cell.at.y});
    std::vector<PlacedTile> tiles;
    for (const RoadCell& cell : network.cells) {
        const auto forward =
            (cell.sides & bitOf(Direction::East)) != 0 ? Direction::East : Direction::South;
        const std::vector<PlacedTile>& bridge = rule.bridges[axisOf(forward)];
        const auto goesOn = [&](Direction side) {
            const Point next = grid.linkOf(cell.at, side).cell;
            return bridges.contains({next.x, next.y});
        };
        PlacedTile tile = rule.tiles[cell.sides];
        if (cell.isBridge && !bridge.empty() && std::popcount(unsigned(cell.sides)) == 2)
            tile = goesOn(forward) == goesOn(opposite(forward)) ? bridge[bridge.size() / 2]
                   : goesOn(forward)                            ? bridge.front()
                                                                : bridge.back();
        tile.at = cell.at;
        // A river's mouth is in open water, where its banks would show.
        const bool isMouth = !rule.flowsTo.empty() && isLooseEnd(cell, network);
        if (tile.number != 0 && !isMouth) tiles.push_back(tile);
    }
    return tiles;
}

}  // namespace tilewave
