// Works towards a goal that joins cells: a route, or one piece. It looks for the ways that need
// the fewest new tiles, lays them a stretch at a time, and shuns the places where that has failed.
#pragma once

#include "core/engine/goals/draft_map.h"

namespace tilewave {

class Wayfinder {
public:
    /// The map and the goal must outlive this.
    Wayfinder(DraftMap& map, std::size_t number, const Goal& goal);

    /// Whether the pins and the rules alone rule the goal out.
    bool isHopeless() const;

    /// One round of changes. Gives how far the goal was from holding before it: 0 if it held.
    std::uint64_t advance();

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// For each cell, the cheapest way to it from any of some sources.
    struct Flood {
        std::vector<std::uint32_t> cost;
        std::vector<Cell> before;  // a source's is itself
    };

    struct Bridge {
        std::uint32_t cost;
        Cell here;  // neighbours that are nearest to different pieces
        Cell there;

        auto operator<=>(const Bridge&) const = default;
    };

    bool isLinked(Cell cell, Direction side) const;
    std::uint32_t stepCost(Cell cell, Direction side) const;
    Flood floodFrom(const std::vector<Cell>& sources) const;
    static std::vector<Cell> wayBack(const Flood& flood, Cell cell);
    std::vector<std::vector<Cell>> pieces() const;
    static void spreadPieces(const Flood& flood, std::vector<std::uint32_t>& pieceOf);

    std::uint64_t advanceRoute();
    std::uint64_t advanceConnection();
    std::vector<Bridge> bridges(const Flood& flood,
                                const std::vector<std::uint32_t>& pieceOf) const;
    void plant();
    bool remove(const std::vector<Cell>& piece);
    void lay(const std::vector<Cell>& way);
    bool layStretch(const std::vector<DraftMap::Want>& wants);

    DraftMap& map_;
    std::size_t number_;
    const Goal& goal_;
    Grid<Passage> prospects_;
    std::vector<std::uint16_t> failures_;
};

}  // namespace tilewave
