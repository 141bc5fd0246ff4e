// The states of every cell as a trace's events leave them, with their entropies.
#pragma once

#include "core/engine/solver/entropy.h"
#include "core/engine/solver/trace.h"

namespace tilewave {

class Candidates {
public:
    /// Before the first event, every cell has the states whose weight is not 0.
    explicit Candidates(const Problem& problem);

    StateView at(Cell cell) const { return StateView(cells_).subspan(cell * words_, words_); }

    /// Plays the event, or takes it back if it was the last to be played.
    void flip(const Event& event);

    /// Brings entropyAt(), totalEntropy() and openCount() up to date.
    void measure();

    /// The cell's entropy in bits, as the solver computes it.
    double entropyAt(Cell cell) const;
    double totalEntropy() const;

    /// The cells that have more than one state.
    std::size_t openCount() const { return openCount_; }

private:
    std::size_t words_;
    std::vector<Word> cells_;
    Entropy entropy_;
    std::vector<std::uint32_t> entropies_;
    std::uint64_t total_ = 0;
    std::vector<bool> isOpen_;
    std::size_t openCount_ = 0;
    std::vector<bool> isStale_;
    std::vector<Cell> stale_;
};

}  // namespace tilewave
