// What a placer sees of the map: the ground in each cell, and what already stands on it.
#pragma once

#include <functional>

#include "core/engine/goals/passages.h"
#include "core/engine/grid/grid.h"

namespace tilewave {

using Names = std::vector<std::string>;

/// What Ground::open is, on any grid, for ground that nothing bounds.
inline constexpr int openAllRound = 0x3F;

struct Ground {
    std::string tile{};
    Names terrains{};         // all that it shows, so several on a shore
    int open = openAllRound;  // a Passage: the sides by which one can walk in

    bool operator==(const Ground&) const = default;

    /// Whether its tile is named, or all its terrains are. With no names, whether it is open all
    /// round.
    bool isAmong(const Names& names) const;
};

struct Occupant {
    enum class Kind : std::uint8_t { Nothing, Solid, Passable, Doorstep, Road };

    Kind kind = Kind::Nothing;
    std::string layer{};
    std::string piece{};
    int crossing = -1;  // of a straight road or river: the axis along which a bridge can cross it

    bool operator==(const Occupant&) const = default;
};

struct Door {
    Point step;      // the cell in front of it
    Passage inward;  // the side of that cell on which the piece is, if any
    std::string layer;
};

/// 1 for some cells of a map, and 0 for the rest.
using CellMask = Grid<std::uint8_t>;

class Site {
public:
    /// Starts with ground 0, which is no tile at all, in every cell.
    explicit Site(Extent size, const Topology& topology = {})
        : grid(topology), groundAt(size), occupantAt_(size) {}

    Topology grid;  // never irregular

    std::vector<Ground> grounds{Ground()};
    Grid<std::uint32_t> groundAt;
    std::vector<Door> doors;

    Extent size() const { return groundAt.extent(); }
    const Occupant& occupantAt(Point cell) const { return occupants_[occupantAt_.at(cell)]; }
    bool isFree(Point cell) const { return size().contains(cell) && occupantAt_.at(cell) == 0; }

    /// Does nothing outside the map.
    void occupy(Point cell, const Occupant& occupant);

    /// The cells whose ground isAmong() the names.
    CellMask cellsOn(const Names& names) const;

    /// The steps from each cell to the nearest that shows the terrain or the tile, or holds the
    /// piece or something of the layer.
    Grid<int> distancesTo(const std::string& name) const;

private:
    std::vector<Occupant> occupants_{Occupant()};
    Grid<std::uint32_t> occupantAt_;
};

/// Numbers from 1 the regions of the cells that `isInside` accepts, which `isJoined(cell, side)`
/// joins to their neighbours.
struct Regions {
    Regions(const Site& site, const std::function<bool(Point)>& isInside,
            const std::function<bool(Point, Direction)>& isJoined);

    Grid<std::uint32_t> numbers;
    std::uint32_t largest = 0;
};

}  // namespace tilewave
