// Names the next cell to decide. It is told of every cell that changes, and never searches the
// lattice. Cells that tie are taken in the order of a hash of seed and cell.
#pragma once

#include "core/engine/solver/entropy.h"
#include "core/engine/solver/problem.h"
#include "core/engine/solver/tournament.h"
#include "core/engine/solver/wave.h"

namespace tilewave {

/// A cell's number has to fit in this many bits of a key.
inline constexpr unsigned cellBits = 26;
inline constexpr std::size_t maxCells = std::size_t(1) << cellBits;

class OpenCells {
public:
    /// The wave must outlive this.
    OpenCells(const Problem& problem, const Wave& wave);

    /// Whether the order depends on cells' states. If it does not, update() is not needed for a
    /// cell that has only lost states.
    bool isRanked() const { return order_ != CellOrder::Scanline; }

    /// Call after the wave has settled the cell.
    void update(Cell cell) {
        if (isRanked()) return rank(cell);
        if (cell < cursor_ && !wave_.isSettled(cell)) cursor_ = cell;
    }

    /// Puts these cells, first to last, ahead of all others.
    void prioritise(std::span<const Cell> cells) {
        urgent_.insert(urgent_.end(), cells.rbegin(), cells.rend());
    }

    /// The cell to decide next. Some cell must be open.
    Cell next() {
        for (; !urgent_.empty(); urgent_.pop_back())
            if (!wave_.isSettled(urgent_.back())) return urgent_.back();
        if (isRanked()) return static_cast<Cell>(ranking_.least() % maxCells);
        while (wave_.isSettled(cursor_)) ++cursor_;
        return cursor_;
    }

    /// Whether the cell that next() last named was prioritised.
    bool isPrioritised() const { return !urgent_.empty(); }

private:
    void rank(Cell cell);

    const Wave& wave_;
    CellOrder order_;
    std::uint64_t seed_;
    Cell cursor_ = 0;
    std::vector<Cell> urgent_;  // the next is last
    Entropy entropy_;
    Tournament ranking_;
};

}  // namespace tilewave
