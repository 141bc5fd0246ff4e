#include "core/engine/goals/connectivity_repair.h"

#include <queue>

namespace tilewave {

bool ConnectivityRepair::isLinked(Cell cell, Direction side) const {
    const Cell next = map_.neighbours()(cell, side);
    return next != NeighbourTable::none && (map_.passageAt(number_, cell) & bitOf(side)) != 0 &&
           (map_.passageAt(number_, next) & bitOf(map_.neighbours().back(cell, side))) != 0;
}

std::uint32_t ConnectivityRepair::stepCost(Cell cell, Direction side) const {
    const Cell next = map_.neighbours()(cell, side);
    if (next == NeighbourTable::none || (possibleSides_[cell] & bitOf(side)) == 0 ||
        (possibleSides_[next] & bitOf(map_.neighbours().back(cell, side))) == 0)
        return none;
    if (isLinked(cell, side)) return 1;
    // Some ground costs more than other, so that paths bend as if round something.
    const Point place = map_.lattice().extent.pointOf(next);
    const auto roughness =
        std::uint32_t(hashOf(map_.seed(), place.x / 3, place.y / 3) % (newStep / 2));
    return newStep + roughness + newStep * (failures_[cell] + failures_[next]);
}

ConnectivityRepair::Flood ConnectivityRepair::floodFrom(const std::vector<Cell>& sources) const {
    Flood flood{std::vector(failures_.size(), none), std::vector<Cell>(failures_.size())};
    using Entry = std::pair<std::uint32_t, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> edge;
    for (const Cell cell : sources) {
        flood.cost[cell] = 0;
        flood.before[cell] = cell;
    }
    const auto spreadFrom = [&](Cell cell) {
        map_.checkpoint();
        for (const Direction side : map_.sides()) {
            const Cell next = map_.neighbours()(cell, side);
            if (next == NeighbourTable::none || flood.cost[next] <= flood.cost[cell]) continue;
            const std::uint32_t step = stepCost(cell, side);
            if (step == none || flood.cost[cell] + step >= flood.cost[next]) continue;
            edge.emplace(flood.cost[next] = flood.cost[cell] + step, next);
            flood.before[next] = cell;
        }
    };
    std::ranges::for_each(sources, spreadFrom);
    while (!edge.empty()) {
        const auto [cost, cell] = edge.top();
        edge.pop();
        if (cost == flood.cost[cell]) spreadFrom(cell);
    }
    return flood;
}

std::vector<Cell> ConnectivityRepair::pathBack(const Flood& flood, Cell cell) {
    std::vector<Cell> path = {cell};
    while (flood.before[path.back()] != path.back()) path.push_back(flood.before[path.back()]);
    return path;
}

std::vector<std::vector<Cell>> ConnectivityRepair::components() const {
    std::vector<std::vector<Cell>> all;
    std::vector<bool> isSeen(failures_.size());
    for (Cell start = 0; start < isSeen.size(); ++start) {
        if (isSeen[start] || map_.passageAt(number_, start) == 0) continue;
        isSeen[start] = true;
        std::vector<Cell>& component = all.emplace_back(1, start);
        for (std::size_t i = 0; i < component.size(); ++i) {
            map_.checkpoint();
            for (const Direction side : map_.sides()) {
                const Cell next = map_.neighbours()(component[i], side);
                if (!isLinked(component[i], side) || isSeen[next]) continue;
                isSeen[next] = true;
                component.push_back(next);
            }
        }
    }
    return all;
}

bool ConnectivityRepair::canJoin(const std::vector<Cell>& cells) const {
    const Flood flood = floodFrom({cells.front()});
    return std::ranges::all_of(
        cells, [&](Cell cell) { return canBeOwn(cell) && flood.cost[cell] != none; });
}

void ConnectivityRepair::lay(const std::vector<Cell>& path) {
    constexpr std::size_t stretch = 12;
    constexpr std::size_t overlap = 4;
    std::vector<DraftMap::Request> requests;
    for (const Cell cell : path)
        requests.push_back({cell, path.size() == 1 ? DraftMap::anySide : Passage()});
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Direction side = *std::ranges::find_if(map_.sides(), [&](Direction one) {
            return map_.neighbours()(path[i - 1], one) == path[i] &&
                   stepCost(path[i - 1], one) != none;
        });
        requests[i - 1].sides |= bitOf(side);
        requests[i].sides |= bitOf(map_.neighbours().back(path[i - 1], side));
    }
    for (std::size_t i = 0; i < requests.size() && map_.hasBudget(); ++i) {
        const Passage own = map_.passageAt(number_, path[i]);
        if (own != 0 && ((own | DraftMap::anySide) & requests[i].sides) == requests[i].sides)
            continue;
        const std::size_t end = std::min(requests.size(), i + stretch);
        if (!layStretch({requests.begin() + std::ptrdiff_t(i - std::min(i, overlap)),
                         requests.begin() + std::ptrdiff_t(end)})) {
            const Cell place = map_.conflict().value_or(path[i]);
            for (std::size_t j = i; j < end; ++j)
                failures_[path[j]] +=
                    std::uint16_t(hashOf(map_.seed() + failures_[place], path[j]) % 2);
            failures_[place] += 2;
        }
        i = end - 1;
    }
}

bool ConnectivityRepair::layStretch(const std::vector<DraftMap::Request>& requests) {
    using enum DraftMap::Keep;
    // A road that joins another keeps the sides that it had, if it can.
    std::vector<DraftMap::Request> keepingSides = requests;
    for (DraftMap::Request& request : keepingSides)
        if (request.sides != DraftMap::anySide)
            request.sides |= map_.passageAt(number_, request.cell);
    return std::ranges::any_of(
               std::array{0, 2, 5},
               [&](int radius) { return map_.change(number_, keepingSides, radius, Paths); }) ||
           std::ranges::any_of(std::array{2, 5, 10}, [&](int radius) {
               return map_.change(number_, requests, radius, None);
           });
}

}  // namespace tilewave
