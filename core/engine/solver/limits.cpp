#include "core/engine/solver/limits.h"

namespace tilewave {

Limits::Limits(std::initializer_list<std::pair<Cell, StateSet>> limits) {
    for (const auto& [cell, states] : limits) add(cell, states);
}

void Limits::add(Cell cell, const StateSet& states) {
    if (const StateSet* former = find(cell)) {
        StateSet both = *former;
        keepCommon(both, states);
        setOf_[cell] = numberOf(both);
        return;
    }
    if (cell >= setOf_.size()) setOf_.resize(cell + 1);
    setOf_[cell] = numberOf(states);
}

std::uint32_t Limits::numberOf(const StateSet& states) {
    const auto [entry, isNew] = numbers_.try_emplace(states, std::uint32_t(sets_.size() + 1));
    if (isNew) sets_.push_back(states);
    return entry->second;
}

}  // namespace tilewave
