// Works towards a count, a cell at a time. It wears patches away from their edges or adds to them
// there, and takes first the cells whose neighbours can stay as they are.
#pragma once

#include "core/engine/goals/draft_map.h"

namespace tilewave {

class Counter {
public:
    /// The map and the goal must outlive this.
    Counter(DraftMap& map, std::size_t number, const Goal& goal);

    // Both are as in Wayfinder.
    bool isHopeless() const;
    std::uint64_t advance();

private:
    std::uint64_t shortfallAt(std::uint64_t count) const;
    std::vector<Cell> candidates(bool isAdding);
    bool turn(Cell cell, bool isAdding, std::uint64_t& count);

    DraftMap& map_;
    std::size_t number_;
    const Goal& goal_;
    Grid<Passage> prospects_;
    std::vector<std::uint8_t> failures_;
};

}  // namespace tilewave
