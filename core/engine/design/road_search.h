// Finds a natural way for one road: the cheapest, where the ground's cost varies smoothly and turns
// cost more.
#pragma once

#include "core/engine/design/roads.h"

namespace tilewave {

class RoadSearch {
public:
    /// The site and the job must outlive this. Throws Cancelled.
    RoadSearch(const Site& site, const Roads& rule, std::uint64_t seed, const Job& job);

    bool isLand(Point cell) const { return size_.contains(cell) && (kinds_.at(cell) & Land) != 0; }
    bool isMouth(Point cell) const { return (kinds_.at(cell) & Mouth) != 0; }

    /// Whether a road can leave the cell by that side.
    bool canStep(Point cell, Direction side) const;

    /// Lowers what it costs to go through the cell.
    void favour(Point cell);

    /// Equal, and not 0, for cells that a road can join.
    std::uint32_t regionAt(Point cell) const {
        return isLand(cell) ? regions_->numbers.at(cell) : 0;
    }
    std::uint32_t largestRegion() const { return regions_->largest; }

    /// The cells from `start` to the first that passes the test, or none. Throws Cancelled.
    std::vector<Point> pathFrom(Point start, const std::function<bool(Point)>& isGoal);

private:
    enum Kind : std::uint8_t { BridgeAcross = 1, BridgeDown = 2, Land = 4, Mouth = 8 };

    Point beside(Point cell, Direction side) const { return grid_.moved(cell, stepTowards(side)); }
    void findGround(const Site& site, const Roads& rule);
    void dropLongBridges(std::size_t axis);
    std::vector<Point> pathTo(std::uint32_t node) const;

    Extent size_;
    Topology grid_;
    const Job& job_;
    Grid<std::uint8_t> kinds_;  // bits of Kind
    Grid<std::uint8_t> costs_;
    int turnCost_;
    std::optional<Regions> regions_;

    /// By cell and the side that it was entered towards: the node before. It is cleared after each
    /// search.
    std::vector<std::uint32_t> cameFrom_;
};

}  // namespace tilewave
