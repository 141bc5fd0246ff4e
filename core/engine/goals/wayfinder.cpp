#include "core/engine/goals/wayfinder.h"

#include <numeric>

#include <queue>

namespace tilewave {
namespace {

/// A step that is already there costs 1, and one that has to be made costs about this.
constexpr std::uint32_t newStep = 8;

}  // namespace

Wayfinder::Wayfinder(DraftMap& map, std::size_t number, const Goal& goal)
    : map_(map),
      number_(number),
      goal_(goal),
      prospects_(map.prospectsOf(number)),
      failures_(prospects_.values().size()) {}

bool Wayfinder::isLinked(Cell cell, Direction side) const {
    const Cell next = map_.neighbours()(cell, side);
    return next != NeighbourTable::none && (map_.passageAt(number_, cell) & bitOf(side)) != 0 &&
           (map_.passageAt(number_, next) & bitOf(opposite(side))) != 0;
}

std::uint32_t Wayfinder::stepCost(Cell cell, Direction side) const {
    const Cell next = map_.neighbours()(cell, side);
    if (next == NeighbourTable::none || (prospects_[cell] & bitOf(side)) == 0 ||
        (prospects_[next] & bitOf(opposite(side))) == 0)
        return none;
    if (isLinked(cell, side)) return 1;
    // Some ground costs more than other, so that ways bend as if round something.
    const Point place = map_.lattice().extent.pointOf(next);
    const auto lie = std::uint32_t(hashOf(map_.seed(), place.x / 3, place.y / 3) % (newStep / 2));
    return newStep + lie + newStep * (failures_[cell] + failures_[next]);
}

Wayfinder::Flood Wayfinder::floodFrom(const std::vector<Cell>& sources) const {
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

std::vector<Cell> Wayfinder::wayBack(const Flood& flood, Cell cell) {
    std::vector<Cell> way = {cell};
    while (flood.before[way.back()] != way.back()) way.push_back(flood.before[way.back()]);
    return way;
}

std::vector<std::vector<Cell>> Wayfinder::pieces() const {
    std::vector<std::vector<Cell>> all;
    std::vector<bool> isSeen(failures_.size());
    for (Cell start = 0; start < isSeen.size(); ++start) {
        if (isSeen[start] || map_.passageAt(number_, start) == 0) continue;
        isSeen[start] = true;
        std::vector<Cell>& piece = all.emplace_back(1, start);
        for (std::size_t i = 0; i < piece.size(); ++i) {
            map_.checkpoint();
            for (const Direction side : map_.sides()) {
                const Cell next = map_.neighbours()(piece[i], side);
                if (!isLinked(piece[i], side) || isSeen[next]) continue;
                isSeen[next] = true;
                piece.push_back(next);
            }
        }
    }
    return all;
}

bool Wayfinder::isHopeless() const {
    const Extent extent = map_.lattice().extent;
    std::vector<Cell> musts;
    if (goal_.kind == Goal::Kind::Route) {
        if (!extent.contains(goal_.from) || !extent.contains(goal_.to)) return true;
        musts = {extent.cellAt(goal_.from), extent.cellAt(goal_.to)};
    } else {
        for (Cell cell = 0; cell < failures_.size(); ++cell)
            if ((prospects_[cell] & DraftMap::mayBeOther) == 0) musts.push_back(cell);
    }
    const auto isBarred = [](Passage sides) { return (sides & allSides) == 0; };
    if (musts.empty()) return std::ranges::all_of(prospects_.values(), isBarred);
    const Flood flood = floodFrom({musts.front()});
    return std::ranges::any_of(
        musts, [&](Cell cell) { return isBarred(prospects_[cell]) || flood.cost[cell] == none; });
}

std::uint64_t Wayfinder::advance() {
    return goal_.kind == Goal::Kind::Route ? advanceRoute() : advanceConnection();
}

std::uint64_t Wayfinder::advanceRoute() {
    const Cell from = map_.lattice().extent.cellAt(goal_.from);
    const Cell to = map_.lattice().extent.cellAt(goal_.to);
    std::uint64_t shortfall = 0;
    for (const std::vector<Cell>& piece : pieces())
        if (std::ranges::count(piece, from) > 0 && std::ranges::count(piece, to) > 0)
            return shortfall;
    const std::vector<Cell> way = wayBack(floodFrom({from}), to);
    for (const Cell cell : way) shortfall += std::uint64_t(map_.passageAt(number_, cell) == 0);
    lay(way);
    return shortfall + 1;
}

std::vector<Wayfinder::Bridge> Wayfinder::bridges(const Flood& flood,
                                                  const std::vector<std::uint32_t>& pieceOf) const {
    std::map<std::pair<std::uint32_t, std::uint32_t>, Bridge> cheapest;
    for (Cell cell = 0; cell < pieceOf.size(); ++cell) {
        map_.checkpoint();
        for (const Direction side : map_.sides()) {
            const Cell next = map_.neighbours()(cell, side);
            if (next == NeighbourTable::none || pieceOf[next] == none ||
                pieceOf[cell] >= pieceOf[next])
                continue;
            const std::uint32_t step = stepCost(cell, side);
            if (step == none) continue;
            const Bridge bridge{flood.cost[cell] + step + flood.cost[next], cell, next};
            Bridge& best =
                cheapest.try_emplace({pieceOf[cell], pieceOf[next]}, bridge).first->second;
            best = std::min(best, bridge);
        }
    }
    std::vector<Bridge> all;
    for (const auto& [ends, bridge] : cheapest) all.push_back(bridge);
    std::ranges::sort(all);
    return all;
}

/// Gives each cell that the flood reached to the piece that it came from.
void Wayfinder::spreadPieces(const Flood& flood, std::vector<std::uint32_t>& pieceOf) {
    for (Cell cell = 0; cell < pieceOf.size(); ++cell) {
        if (flood.cost[cell] == none || pieceOf[cell] != none) continue;
        Cell known = cell;
        while (pieceOf[known] == none) known = flood.before[known];
        for (Cell along = cell; along != known; along = flood.before[along])
            pieceOf[along] = pieceOf[known];
    }
}

std::uint64_t Wayfinder::advanceConnection() {
    const std::vector<std::vector<Cell>> all = pieces();
    if (all.size() == 1) return 0;
    if (all.empty()) {
        plant();
        return 1;
    }
    std::vector<Cell> sources;
    std::vector<std::uint32_t> pieceOf(failures_.size(), none);
    for (std::uint32_t piece = 0; piece < all.size(); ++piece)
        for (const Cell cell : all[piece]) pieceOf[sources.emplace_back(cell)] = piece;
    const Flood flood = floodFrom(sources);
    spreadPieces(flood, pieceOf);
    const std::vector<Bridge> ways = bridges(flood, pieceOf);

    // An islet that is smaller than its bridge would be is better sunk.
    std::vector<std::uint32_t> nearest(all.size(), none);
    for (const Bridge& bridge : ways)
        for (const Cell end : {bridge.here, bridge.there})
            nearest[pieceOf[end]] = std::min(nearest[pieceOf[end]], bridge.cost);
    const auto largest = std::ranges::max_element(all, {}, &std::vector<Cell>::size) - all.begin();
    std::vector<std::uint32_t> group(all.size());
    std::iota(group.begin(), group.end(), 0);
    for (std::uint32_t piece = 0; piece < all.size(); ++piece)
        if (piece != largest && all[piece].size() * newStep / 4 < nearest[piece] - newStep &&
            remove(all[piece]))
            group[piece] = none;

    const auto groupOf = [&](std::uint32_t piece) {
        while (group[piece] != piece) piece = group[piece] = group[group[piece]];
        return piece;
    };
    // With a piece gone, the cheapest bridges between the rest may be others.
    if (std::ranges::count(group, none) * 8 > std::ptrdiff_t(all.size())) return all.size() - 1;
    for (const auto [cost, here, there] : ways) {
        if (group[pieceOf[here]] == none || group[pieceOf[there]] == none ||
            groupOf(pieceOf[here]) == groupOf(pieceOf[there]))
            continue;
        group[groupOf(pieceOf[here])] = groupOf(pieceOf[there]);
        std::vector<Cell> way = wayBack(flood, here);
        std::ranges::reverse(way);
        std::ranges::copy(wayBack(flood, there), std::back_inserter(way));
        lay(way);
    }
    return all.size() - 1;
}

void Wayfinder::plant() {
    const auto rank = [&](Cell cell) {
        return std::tuple((prospects_[cell] & allSides) == 0, failures_[cell],
                          hashOf(map_.seed(), cell));
    };
    Cell best = 0;
    for (Cell cell = 1; cell < failures_.size(); ++cell)
        if (rank(cell) < rank(best)) best = cell;
    lay({best});
}

bool Wayfinder::remove(const std::vector<Cell>& piece) {
    std::vector<DraftMap::Want> wants;
    for (const Cell cell : piece) {
        if ((prospects_[cell] & DraftMap::mayBeOther) == 0) return false;
        wants.push_back({cell, 0});
    }
    return std::ranges::any_of(std::array{0, 1, 3}, [&](int radius) {
        return map_.hasBudget() && map_.change(number_, wants, radius, DraftMap::Care::KeepAllElse);
    });
}

void Wayfinder::lay(const std::vector<Cell>& way) {
    constexpr std::size_t stretch = 12;
    constexpr std::size_t overlap = 4;
    std::vector<DraftMap::Want> wants;
    for (const Cell cell : way)
        wants.push_back({cell, way.size() == 1 ? DraftMap::anySide : Passage()});
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Direction side = *std::ranges::find_if(map_.sides(), [&](Direction one) {
            return map_.neighbours()(way[i - 1], one) == way[i] &&
                   stepCost(way[i - 1], one) != none;
        });
        wants[i - 1].sides |= bitOf(side);
        wants[i].sides |= bitOf(opposite(side));
    }
    for (std::size_t i = 0; i < wants.size() && map_.hasBudget(); ++i) {
        const Passage own = map_.passageAt(number_, way[i]);
        if (own != 0 && ((own | DraftMap::anySide) & wants[i].sides) == wants[i].sides) continue;
        const std::size_t end = std::min(wants.size(), i + stretch);
        if (!layStretch({wants.begin() + std::ptrdiff_t(i - std::min(i, overlap)),
                         wants.begin() + std::ptrdiff_t(end)})) {
            const Cell place = map_.conflict().value_or(way[i]);
            for (std::size_t j = i; j < end; ++j)
                failures_[way[j]] +=
                    std::uint16_t(hashOf(map_.seed() + failures_[place], way[j]) % 2);
            failures_[place] += 2;
        }
        i = end - 1;
    }
}

bool Wayfinder::layStretch(const std::vector<DraftMap::Want>& wants) {
    using enum DraftMap::Care;
    // A road that joins another keeps the sides that it had, if it can.
    std::vector<DraftMap::Want> modest = wants;
    for (DraftMap::Want& want : modest)
        if (want.sides != DraftMap::anySide) want.sides |= map_.passageAt(number_, want.cell);
    return std::ranges::any_of(
               std::array{0, 2, 5},
               [&](int radius) { return map_.change(number_, modest, radius, KeepWays); }) ||
           std::ranges::any_of(std::array{2, 5, 10}, [&](int radius) {
               return map_.change(number_, wants, radius, None);
           });
}

}  // namespace tilewave
