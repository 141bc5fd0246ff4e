#include "core/engine/design/site.h"

#include "core/engine/grid/distance.h"

namespace tilewave {

bool Ground::isAmong(const Names& names) const {
    const auto isNamed = [&](const std::string& name) {
        return std::ranges::count(names, name) > 0;
    };
    if (names.empty()) return open == openAllRound;
    return isNamed(tile) || (!terrains.empty() && std::ranges::all_of(terrains, isNamed));
}

void Site::occupy(Point cell, const Occupant& occupant) {
    if (!size().contains(cell)) return;
    const auto number = std::ranges::find(occupants_, occupant) - occupants_.begin();
    if (number == std::ssize(occupants_)) occupants_.push_back(occupant);
    occupantAt_.at(cell) = std::uint32_t(number);
}

CellMask Site::cellsOn(const Names& names) const {
    std::vector<std::uint8_t> suits;
    for (const Ground& ground : grounds) suits.push_back(std::uint8_t(ground.isAmong(names)));
    CellMask cells(size());
    std::ranges::transform(groundAt.values(), cells.values().begin(),
                           [&](std::uint32_t ground) { return suits[ground]; });
    return cells;
}

Grid<int> Site::distancesTo(const std::string& name) const {
    std::vector<bool> shows;
    for (const Ground& ground : grounds)
        shows.push_back(ground.tile == name || std::ranges::count(ground.terrains, name) > 0);
    std::vector<bool> holds;
    for (const Occupant& occupant : occupants_)
        holds.push_back(occupant.layer == name || occupant.piece == name);
    return distancesFrom({size(), {}, grid}, [&](Point cell) {
        return shows[groundAt.at(cell)] || holds[occupantAt_.at(cell)];
    });
}

Regions::Regions(const Site& site, const std::function<bool(Point)>& isInside,
                 const std::function<bool(Point, Direction)>& isJoined)
    : numbers(site.size()) {
    const Extent size = site.size();
    std::uint32_t count = 0;
    std::size_t most = 0;
    std::vector<Point> cells;
    forEachPoint(size, [&](Point start) {
        if (numbers.at(start) != 0 || !isInside(start)) return;
        numbers.at(start) = ++count;
        cells = {start};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const Direction side : sidesOf(site.grid.shape())) {
                const Point next = site.grid.linkOf(cells[i], side).cell;
                if (!size.contains(next) || numbers.at(next) != 0 || !isInside(next) ||
                    !isJoined(cells[i], side))
                    continue;
                numbers.at(next) = count;
                cells.push_back(next);
            }
        }
        if (cells.size() > most) largest = count;
        most = std::max(most, cells.size());
    });
}

}  // namespace tilewave
