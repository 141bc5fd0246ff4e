#include "core/engine/solver/candidates.h"

#include <utility>

#include "core/engine/random/fixed_log.h"

namespace tilewave {

Candidates::Candidates(const Problem& problem)
    : words_(problem.rules.wordCount()),
      entropy_(problem.rules),
      isStale_(problem.lattice.extent.cellCount()) {
    const StateSet usable = problem.rules.weightedStates();
    cells_.reserve(isStale_.size() * words_);
    for (std::size_t i = 0; i < isStale_.size(); ++i)
        cells_.insert(cells_.end(), usable.begin(), usable.end());
    isOpen_.assign(isStale_.size(), countStates(usable) > 1);
    openCount_ = isOpen_.front() ? isOpen_.size() : 0;
    entropies_.assign(isStale_.size(), entropy_.of(usable));
    total_ = entropies_.size() * std::uint64_t(entropies_.front());
}

void Candidates::flip(const Event& event) {
    if (!event.flipsState()) return;
    cells_[event.cell * words_ + wordOf(event.state)] ^= bitOf(event.state);
    if (!isStale_[event.cell]) stale_.push_back(event.cell);
    isStale_[event.cell] = true;
}

void Candidates::measure() {
    for (const Cell cell : std::exchange(stale_, {})) {
        isStale_[cell] = false;
        const bool isOpen = countStates(at(cell)) > 1;
        openCount_ += std::size_t(isOpen) - std::size_t(isOpen_[cell]);
        isOpen_[cell] = isOpen;
        total_ -= std::exchange(entropies_[cell], entropy_.of(at(cell)));
        total_ += entropies_[cell];
    }
}

double Candidates::entropyAt(Cell cell) const {
    return double(entropies_[cell]) / (1U << logFractionBits);
}

double Candidates::totalEntropy() const {
    return double(total_) / (1U << logFractionBits);
}

}  // namespace tilewave
