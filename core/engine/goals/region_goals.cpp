// The goals about how many separate regions its tiles form, such as rooms or lakes, and how large
// each is.
#include "core/engine/goals/connectivity_repair.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/grid/distance.h"
#include "core/engine/random/random.h"

namespace tilewave {

namespace {

GoalCheck checkRegionCount(CheckedMap& map, const Goal& goal) {
    const std::uint64_t count = map.clearComponents().size();
    return {count >= goal.numbers[0] && count <= goal.numbers[1], count, count > goal.numbers[1]};
}

GoalCheck checkRegionSizes(CheckedMap& map, const Goal& goal) {
    const std::uint64_t wrong = std::ranges::count_if(
        map.clearComponents(),
        [&](std::uint64_t size) { return size < goal.numbers[0] || size > goal.numbers[1]; });
    return {wrong == 0, wrong};
}

/// Removes the smallest regions, or starts new ones far from the others.
class RegionCountRepair final : public ConnectivityRepair {
public:
    using ConnectivityRepair::ConnectivityRepair;

    std::uint64_t advance() override {
        std::vector<std::vector<Cell>> all = components();
        if (all.size() < goal_.numbers[0]) {
            for (std::size_t count = all.size(); count < goal_.numbers[0] && map_.hasBudget();
                 ++count)
                plantApart();
            return goal_.numbers[0] - all.size();
        }
        std::ranges::stable_sort(all, {}, &std::vector<Cell>::size);
        std::size_t left = all.size();
        for (const std::vector<Cell>& region : all)
            if (left > goal_.numbers[1] && map_.remove(number_, region)) --left;
        return all.size() - std::min<std::uint64_t>(all.size(), goal_.numbers[1]);
    }

private:
    /// A new region starts as a small block if there is room, since one cell is seldom a lake.
    void plantApart() {
        constexpr int farEnough = 12;
        const Lattice& lattice = map_.lattice();
        const Grid<int> distances = distancesFrom(lattice, [&](Point cell) {
            return map_.passageAt(number_, lattice.extent.cellAt(cell)) != 0;
        });
        const auto rank = [&](Cell cell) {
            return std::tuple(!canBeOwn(cell), failures_[cell],
                              -std::min(farEnough, distances[cell]), hashOf(map_.seed(), cell));
        };
        Cell best = 0;
        for (Cell cell = 1; cell < failures_.size(); ++cell)
            if (rank(cell) < rank(best)) best = cell;
        ++failures_[best];
        std::vector<DraftMap::Request> block;
        Box::around(lattice, lattice.extent.pointOf(best), 1).forEachCell(lattice, [&](Cell cell) {
            block.push_back({cell, DraftMap::anySide});
        });
        if (distances[best] < 4 || !map_.change(number_, block, 4, DraftMap::Keep::Paths))
            lay({best});
    }
};

/// Trims the regions that are too large. Those that are too small grow, unless they are far too
/// small.
class RegionSizeRepair final : public ConnectivityRepair {
public:
    using ConnectivityRepair::ConnectivityRepair;

    std::uint64_t advance() override {
        std::uint64_t shortfall = 0;
        for (const std::vector<Cell>& region : components()) {
            if (region.size() > goal_.numbers[1]) {
                shortfall += region.size() - goal_.numbers[1];
                trim(region);
            } else if (region.size() < goal_.numbers[0]) {
                shortfall += goal_.numbers[0] - region.size();
                if (!grow(region)) map_.remove(number_, region);
            }
        }
        return shortfall;
    }

private:
    /// A region is listed outwards from one cell, so its first cells hang together.
    void trim(const std::vector<Cell>& region) {
        const auto kept = std::ptrdiff_t((goal_.numbers[0] + 3 * goal_.numbers[1]) / 4);
        if (!map_.remove(number_, {region.begin() + kept, region.end()}))
            map_.remove(number_, region);
    }

    bool grow(const std::vector<Cell>& region) {
        if (failures_[region.front()]++ > 3 ||
            (region.size() * 3 < goal_.numbers[0] && !isCounted()))
            return false;
        std::vector<DraftMap::Request> rim;
        for (const Cell cell : region)
            for (const Direction side : map_.sides())
                if (const Cell next = map_.neighbours()(cell, side);
                    next != NeighbourTable::none && map_.passageAt(number_, next) == 0 &&
                    canBeOwn(next) && region.size() + rim.size() < goal_.numbers[1])
                    rim.push_back({next, DraftMap::anySide});
        return !rim.empty() && map_.change(number_, rim, 3, DraftMap::Keep::Paths);
    }

    /// Whether another goal counts these regions, and may just have started a small one.
    bool isCounted() const {
        return std::ranges::any_of(map_.goals(), [&](const Goal& other) {
            return other.type == &regionsGoal && other.tiles == goal_.tiles;
        });
    }
};

}  // namespace

constinit const GoalType regionsGoal = {
    .name = "regions",
    .title = translatable("Text", "They form so many rooms or lakes"),
    .plain = {"regions",
              "These tiles form between so many and so many separate regions, such as lakes.",
              translatable("Text", "%1: %2 to %3 regions")},
    .byRoads = GoalForm{"rooms", "The same, joined only by their open sides.",
                        translatable("Text", "%1: %2 to %3 rooms")},
    .syntax = "tile,...=min..max",
    .example = "sea,deep-sea=3..5",
    .numbers = boundFields,
    .numbersLabel = translatable("Text", "Regions"),
    .met = translatable("Text", "regions: %1"),
    .check = checkRegionCount,
    .repair = makeRepair<RegionCountRepair>};

constinit const GoalType regionSizeGoal = {
    .name = "regionSize",
    .title = translatable("Text", "Each room or lake is so large"),
    .plain = {"region-size", "Each region of these tiles has between so many and so many cells.",
              translatable("Text", "%1: regions of %2 to %3 cells")},
    .byRoads = GoalForm{"room-size", "The same, joined only by their open sides.",
                        translatable("Text", "%1: rooms of %2 to %3 cells")},
    .syntax = "tile,...=min..max",
    .example = "forest=20..200",
    .numbers = boundFields,
    .numbersLabel = translatable("Text", "Cells"),
    .met = translatable("Text", "all of that size"),
    .unmet = translatable("Text", "of another size: %1"),
    .check = checkRegionSizes,
    .repair = makeRepair<RegionSizeRepair>};

}  // namespace tilewave
