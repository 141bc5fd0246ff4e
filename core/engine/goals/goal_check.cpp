#include "core/engine/goals/goal_check.h"

#include <utility>

#include "core/engine/goals/passages.h"

namespace tilewave {

GoalCheck checkGoal(const Model& model, const TileMap& map, Wrap wrap, const Goal& goal) {
    const std::vector<Passage> passages = passagesOf(model, goal);
    Grid<Passage> left(map.extent());
    std::ranges::transform(map.values(), left.values().begin(), [&](TileId tile) {
        return tile == TileId::None ? Passage() : passages[index(tile)];
    });
    if (goal.kind == Goal::Kind::Count) {
        const std::uint64_t count = left.values().size() - std::ranges::count(left.values(), 0);
        return {count >= goal.least && count <= goal.most, count};
    }
    const Lattice lattice{map.extent(), wrap};
    const auto removePieceAt = [&](Point start) {
        std::vector<std::pair<Point, Passage>> edge = {{start, std::exchange(left.at(start), 0)}};
        while (!edge.empty()) {
            const auto [cell, open] = edge.back();
            edge.pop_back();
            for (const Direction side : model.rules.directions()) {
                const std::optional<Point> next = lattice.neighbour(cell, side);
                if (next && (open & bitOf(side)) != 0 &&
                    (left.at(*next) & bitOf(opposite(side))) != 0)
                    edge.emplace_back(*next, std::exchange(left.at(*next), 0));
            }
        }
    };
    if (goal.kind == Goal::Kind::Route) {
        if (!map.extent().contains(goal.from) || !map.extent().contains(goal.to) ||
            left.at(goal.from) == 0 || left.at(goal.to) == 0)
            return {};
        removePieceAt(goal.from);
        return {left.at(goal.to) == 0};
    }
    std::uint64_t pieces = 0;
    forEachPoint(map.extent(), [&](Point cell) {
        if (left.at(cell) == 0) return;
        ++pieces;
        removePieceAt(cell);
    });
    return {pieces == 1, pieces};
}

}  // namespace tilewave
