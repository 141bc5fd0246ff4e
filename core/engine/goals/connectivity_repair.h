// What the repairs of goals that join cells have in common. They look for the paths that need the
// fewest new tiles, lay them a stretch at a time, and avoid the places where that has failed.
#pragma once

#include "core/engine/goals/goal_repair.h"

namespace tilewave {

class ConnectivityRepair : public GoalRepair {
public:
    using GoalRepair::GoalRepair;

protected:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// A step that is already there costs 1, and one that has to be made costs about this.
    static constexpr std::uint32_t newStep = 8;

    /// For each cell, the cheapest path to it from any of some sources.
    struct Flood {
        std::vector<std::uint32_t> cost;
        std::vector<Cell> before;  // the previous cell on the path, or a source itself
    };

    bool canBeOwn(Cell cell) const { return (possibleSides_[cell] & allSides) != 0; }

    /// Whether the pins and the rules leave room for paths between the cells. Takes at least one.
    bool canJoin(const std::vector<Cell>& cells) const;

    std::uint32_t stepCost(Cell cell, Direction side) const;
    Flood floodFrom(const std::vector<Cell>& sources) const;
    static std::vector<Cell> pathBack(const Flood& flood, Cell cell);
    std::vector<std::vector<Cell>> components() const;
    void lay(const std::vector<Cell>& path);

private:
    bool isLinked(Cell cell, Direction side) const;
    bool layStretch(const std::vector<DraftMap::Request>& requests);
};

}  // namespace tilewave
