// The goal that its tiles form one connected component. The repair joins the components by the
// cheapest bridges, and removes those that are not worth one.
#include <numeric>

#include "core/engine/goals/connectivity_repair.h"
#include "core/engine/goals/goal_type.h"

namespace tilewave {

namespace {

GoalCheck checkConnection(CheckedMap& map, const Goal& /*goal*/) {
    const std::uint64_t components = map.clearComponents().size();
    return {components == 1, components};
}

class ConnectRepair final : public ConnectivityRepair {
public:
    using ConnectivityRepair::ConnectivityRepair;

    bool isImpossible() const override {
        std::vector<Cell> forced;
        bool hasRoom = false;
        for (Cell cell = 0; cell < failures_.size(); ++cell) {
            if ((possibleSides_[cell] & DraftMap::mayBeOther) == 0) forced.push_back(cell);
            hasRoom = hasRoom || canBeOwn(cell);
        }
        return forced.empty() ? !hasRoom : !canJoin(forced);
    }

    std::uint64_t advance() override {
        const std::vector<std::vector<Cell>> all = components();
        if (all.size() == 1) return 0;
        if (all.empty()) {
            plant();
            return 1;
        }
        std::vector<Cell> sources;
        std::vector<std::uint32_t> componentOf(failures_.size(), none);
        for (std::uint32_t component = 0; component < all.size(); ++component)
            for (const Cell cell : all[component])
                componentOf[sources.emplace_back(cell)] = component;
        const Flood flood = floodFrom(sources);
        spreadComponents(flood, componentOf);
        const std::vector<Bridge> candidates = bridges(flood, componentOf);

        // A component that is smaller than its bridge would be is removed instead.
        std::vector<std::uint32_t> nearest(all.size(), none);
        for (const Bridge& bridge : candidates)
            for (const Cell end : {bridge.here, bridge.there})
                nearest[componentOf[end]] = std::min(nearest[componentOf[end]], bridge.cost);
        const auto largest =
            std::ranges::max_element(all, {}, &std::vector<Cell>::size) - all.begin();
        std::vector<std::uint32_t> group(all.size());
        std::iota(group.begin(), group.end(), 0);
        for (std::uint32_t component = 0; component < all.size(); ++component)
            if (component != largest &&
                all[component].size() * newStep / 4 < nearest[component] - newStep &&
                map_.remove(number_, all[component]))
                group[component] = none;

        const auto groupOf = [&](std::uint32_t component) {
            while (group[component] != component)
                component = group[component] = group[group[component]];
            return component;
        };
        // With a component gone, the cheapest bridges between the rest may be others.
        if (std::ranges::count(group, none) * 8 > std::ptrdiff_t(all.size())) return all.size() - 1;
        for (const auto [cost, here, there] : candidates) {
            if (group[componentOf[here]] == none || group[componentOf[there]] == none ||
                groupOf(componentOf[here]) == groupOf(componentOf[there]))
                continue;
            group[groupOf(componentOf[here])] = groupOf(componentOf[there]);
            std::vector<Cell> path = pathBack(flood, here);
            std::ranges::reverse(path);
            std::ranges::copy(pathBack(flood, there), std::back_inserter(path));
            lay(path);
        }
        return all.size() - 1;
    }

private:
    struct Bridge {
        std::uint32_t cost;
        Cell here;  // `here` and `there` are neighbours that are nearest to different components
        Cell there;

        auto operator<=>(const Bridge&) const = default;
    };

    /// The cheapest bridge between each two components that face each other, the cheapest first.
    std::vector<Bridge> bridges(const Flood& flood,
                                const std::vector<std::uint32_t>& componentOf) const {
        std::map<std::pair<std::uint32_t, std::uint32_t>, Bridge> cheapest;
        for (Cell cell = 0; cell < componentOf.size(); ++cell) {
            map_.checkpoint();
            for (const Direction side : map_.sides()) {
                const Cell next = map_.neighbours()(cell, side);
                if (next == NeighbourTable::none || componentOf[next] == none ||
                    componentOf[cell] >= componentOf[next])
                    continue;
                const std::uint32_t step = stepCost(cell, side);
                if (step == none) continue;
                const Bridge bridge{flood.cost[cell] + step + flood.cost[next], cell, next};
                Bridge& best = cheapest.try_emplace({componentOf[cell], componentOf[next]}, bridge)
                                   .first->second;
                best = std::min(best, bridge);
            }
        }
        std::vector<Bridge> all;
        for (const auto& [ends, bridge] : cheapest) all.push_back(bridge);
        std::ranges::sort(all);
        return all;
    }

    /// Gives each cell that the flood reached to the component that it came from.
    static void spreadComponents(const Flood& flood, std::vector<std::uint32_t>& componentOf) {
        for (Cell cell = 0; cell < componentOf.size(); ++cell) {
            if (flood.cost[cell] == none || componentOf[cell] != none) continue;
            Cell known = cell;
            while (componentOf[known] == none) known = flood.before[known];
            for (Cell along = cell; along != known; along = flood.before[along])
                componentOf[along] = componentOf[known];
        }
    }

    /// Starts a component on a map that has none.
    void plant() {
        const auto rank = [&](Cell cell) {
            return std::tuple(!canBeOwn(cell), failures_[cell], hashOf(map_.seed(), cell));
        };
        Cell best = 0;
        for (Cell cell = 1; cell < failures_.size(); ++cell)
            if (rank(cell) < rank(best)) best = cell;
        lay({best});
    }
};

}  // namespace

constinit const GoalType connectGoal = {
    .name = "connect",
    .title = translatable("Text", "The tiles form one piece"),
    .plain = {"connect", "These tiles form one piece. Every goal may be repeated.",
              translatable("Text", "%1: one piece")},
    .byRoads = GoalForm{"connect-roads", "The same, joined only by their road sides.",
                        translatable("Text", "%1: one network of roads")},
    .syntax = "tile,...",
    .example = "sand,grass",
    .met = translatable("Text", "pieces: %1"),
    .check = checkConnection,
    .repair = makeRepair<ConnectRepair>};

}  // namespace tilewave
