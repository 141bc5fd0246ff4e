// The states that single cells are limited to. Cells with equal limits share one set, so every cell
// of a large map can have one.
#pragma once

#include <map>

#include "core/engine/grid/lattice.h"
#include "core/engine/rules/state_set.h"

namespace tilewave {

class Limits {
public:
    Limits() = default;
    Limits(std::initializer_list<std::pair<Cell, StateSet>> limits);

    bool empty() const { return setOf_.empty(); }

    /// Every set that a cell has been limited to.
    const std::vector<StateSet>& sets() const { return sets_; }

    /// Null for a cell that has no limit.
    const StateSet* find(Cell cell) const {
        return cell < setOf_.size() && setOf_[cell] != 0 ? &sets_[setOf_[cell] - 1] : nullptr;
    }

    /// A cell that is limited twice keeps the states that both limits have.
    void add(Cell cell, const StateSet& states);

private:
    std::uint32_t numberOf(const StateSet& states);

    std::vector<StateSet> sets_;
    std::map<StateSet, std::uint32_t> numbers_;
    std::vector<std::uint32_t> setOf_;  // counted from 1
};

}  // namespace tilewave
