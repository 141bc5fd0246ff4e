// The goal that its tiles lead from one cell to another.
#include "core/engine/goals/connectivity_repair.h"
#include "core/engine/goals/goal_type.h"

namespace tilewave {

namespace {

constexpr std::array<GoalField, 2> ends = {
    {{"from", translatable("Text", "From")}, {"to", translatable("Text", "To")}}};

GoalCheck checkRoute(CheckedMap& map, const Goal& goal) {
    for (const Point end : goal.cells)
        if (!map.tiles.extent().contains(end) || map.passages.at(end) == 0) return {};
    map.clearComponentAt(goal.cells[0]);
    return {map.passages.at(goal.cells[1]) == 0};
}

class RouteRepair final : public ConnectivityRepair {
public:
    using ConnectivityRepair::ConnectivityRepair;

    bool isImpossible() const override {
        const Extent extent = map_.lattice().extent;
        return !extent.contains(goal_.cells[0]) || !extent.contains(goal_.cells[1]) ||
               !canJoin({extent.cellAt(goal_.cells[0]), extent.cellAt(goal_.cells[1])});
    }

    std::uint64_t advance() override {
        const Cell from = map_.lattice().extent.cellAt(goal_.cells[0]);
        const Cell to = map_.lattice().extent.cellAt(goal_.cells[1]);
        std::uint64_t shortfall = 0;
        for (const std::vector<Cell>& component : components())
            if (std::ranges::count(component, from) > 0 && std::ranges::count(component, to) > 0)
                return shortfall;
        const std::vector<Cell> path = pathBack(floodFrom({from}), to);
        for (const Cell cell : path) shortfall += std::uint64_t(map_.passageAt(number_, cell) == 0);
        lay(path);
        return shortfall + 1;
    }
};

}  // namespace

constinit const GoalType routeGoal = {
    .name = "route",
    .title = translatable("Text", "They lead from one cell to another"),
    .plain = {"route", "These tiles lead from one cell to the other.",
              translatable("Text", "%1: a way from %2 to %3")},
    .byRoads = GoalForm{"road", "The same, joined only by their road sides.",
                        translatable("Text", "%1: a road from %2 to %3")},
    .syntax = "X,Y:X,Y=tile,...",
    .example = "0,9:29,9=road,bend",
    .cells = ends,
    .met = translatable("Text", "joined"),
    .unmet = translatable("Text", "not joined"),
    .check = checkRoute,
    .repair = makeRepair<RouteRepair>};

}  // namespace tilewave
