#include "core/engine/goals/goal_check.h"

#include <utility>

#include "core/engine/goals/goal_type.h"

namespace tilewave {

void CheckedMap::clearComponentAt(Point start) {
    const Lattice lattice{tiles.extent(), wrap};
    std::vector<std::pair<Point, Passage>> edge = {{start, std::exchange(passages.at(start), 0)}};
    while (!edge.empty()) {
        const auto [cell, open] = edge.back();
        edge.pop_back();
        for (const Direction side : model.rules.directions()) {
            const std::optional<Point> next = lattice.neighbour(cell, side);
            if (next && (open & bitOf(side)) != 0 &&
                (passages.at(*next) & bitOf(opposite(side))) != 0)
                edge.emplace_back(*next, std::exchange(passages.at(*next), 0));
        }
    }
}

GoalCheck checkGoal(const Model& model, const TileMap& map, Wrap wrap, const Goal& goal) {
    const std::vector<Passage> passages = passagesOf(model, goal);
    CheckedMap checked{model, map, wrap, Grid<Passage>(map.extent())};
    std::ranges::transform(map.values(), checked.passages.values().begin(), [&](TileId tile) {
        return tile == TileId::None ? Passage() : passages[index(tile)];
    });
    return goal.type->check(checked, goal);
}

}  // namespace tilewave
