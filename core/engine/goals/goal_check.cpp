#include "core/engine/goals/goal_check.h"

#include <utility>

#include "core/engine/goals/checked_sides.h"
#include "core/engine/goals/goal_type.h"

namespace tilewave {

std::uint64_t CheckedMap::clearComponentAt(Point start) {
    std::vector<std::pair<Point, Passage>> edge = {{start, std::exchange(passages.at(start), 0)}};
    std::uint64_t size = 0;
    for (; !edge.empty(); ++size) {
        const auto [cell, open] = edge.back();
        edge.pop_back();
        for (const Direction side : model.rules.directions()) {
            const std::optional<Link> link = lattice.linkOf(cell, side);
            if (link && (open & bitOf(side)) != 0 &&
                (passages.at(link->cell) & bitOf(link->back)) != 0)
                edge.emplace_back(link->cell, std::exchange(passages.at(link->cell), 0));
        }
    }
    return size;
}

std::vector<std::uint64_t> CheckedMap::clearComponents() {
    std::vector<std::uint64_t> sizes;
    forEachPoint(tiles.extent(), [&](Point cell) {
        if (passages.at(cell) != 0) sizes.push_back(clearComponentAt(cell));
    });
    return sizes;
}

GoalCheck checkGoal(const Model& model, const TileMap& map, const Lattice& lattice,
                    const Goal& goal) {
    CheckedSides sides(model, goal);
    CheckedMap checked{model, map, lattice, Grid<Passage>(map.extent())};
    std::ranges::transform(map.values(), checked.passages.values().begin(),
                           [&](TileId tile) { return sides.of(tile); });
    return goal.type->check(checked, goal);
}

}  // namespace tilewave
