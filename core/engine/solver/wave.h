// The states still possible in every cell, as one bitset a cell, and the trail of changes to them.
//
// The trail is also the propagation queue. An entry holds a cell and its states before it changed;
// the entries past the head have yet to be passed on to their neighbours, and no cell has two of
// those. A change that would leave a cell empty is refused.
#pragma once

#include <algorithm>

#include "core/engine/grid/grid.h"
#include "core/engine/rules/state_set.h"

namespace tilewave {

class Wave {
public:
    struct Change {
        Cell cell;
        StateView before;  // valid until the wave next changes
    };

    /// Every cell starts as `states`, and as not settled.
    Wave(Extent extent, StateView states);

    /// `Words` is the word count where the caller knows it at compile time, which unrolls loops.
    template <std::size_t Words = std::dynamic_extent>
    std::span<const Word, Words> at(Cell cell) const {
        return std::span<const Word, Words>(&cells_[cell * words<Words>()], words<Words>());
    }

    /// Keeps only the cell's states that are in `keep`. False if that would leave none.
    template <std::size_t Words = std::dynamic_extent>
    bool narrow(Cell cell, const Word* keep) {
        const std::size_t count = words<Words>();
        Word* states = &cells_[cell * count];
        Word lost = 0;
        Word left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            lost |= states[i] & ~keep[i];
            left |= states[i] & keep[i];
        }
        if (lost == 0) return true;
        if (left == 0) return false;
        enqueue<Words>(cell);
        for (std::size_t i = 0; i < count; ++i) states[i] &= keep[i];
        return true;
    }

    /// Bans every other state of an open cell, which must have `state`.
    void keepOnly(Cell cell, StateId state) {
        const Word only = bitOf(state);
        if (words_ == 1) return void(narrow<1>(cell, &only));
        enqueue<std::dynamic_extent>(cell);
        std::fill_n(&cells_[cell * words_], words_, 0);
        cells_[cell * words_ + wordOf(state)] = only;
    }

    /// Bans one state of an open cell, which must have it.
    void remove(Cell cell, StateId state);

    /// Sets a cell's states with no trail entry, so call it only while the trail is empty.
    void assign(Cell cell, StateView states);

    /// Empties the cell and settles it as Error, for good.
    void abandon(Cell cell);
    bool isAbandoned(Cell cell) const { return settled_[cell] == StateId::Error; }
    bool hasAbandoned() const { return hasAbandoned_; }

    bool hasPending() const { return head_ < end_; }
    std::size_t pendingCount() const { return end_ - head_; }

    template <std::size_t Words = std::dynamic_extent>
    Change takePending() {
        const Word* entry = &trail_[head_++ * (words<Words>() + 1)];
        const auto cell = static_cast<Cell>(entry[0]);
        queued_[cell] = Queued::No;
        return {cell, {entry + 1, words<Words>()}};
    }

    std::size_t trailLength() const { return end_; }
    Cell trailCell(std::size_t entry) const { return Cell(trail_[entry * (words_ + 1)]); }

    /// Takes back the newest entry, and returns its cell.
    Cell undo();

    /// Makes the changes so far permanent. None may be pending.
    void forgetTrail() { head_ = end_ = 0; }

    /// While off, entries that have been passed on are dropped rather than kept for undo.
    void setRecording(bool recording) { recording_ = recording; }

    /// The state of each cell that has one left and has told its neighbours so; None for the rest.
    const Grid<StateId>& settled() const { return settled_; }
    bool isSettled(Cell cell) const { return settled_[cell] != StateId::None; }
    std::size_t openCount() const { return openCount_; }

    /// Brings settled() up to date for a cell. Call it when no change is pending.
    void settle(Cell cell) {
        if (!isAbandoned(cell)) setSettled(cell, onlyState(at(cell)));
    }

    /// Brings settled() up to date for the cells of that trail entry and of every later one.
    void settleTrailFrom(std::size_t first) {
        for (std::size_t entry = first; entry < end_; ++entry) {
            const Cell cell = trailCell(entry);
            if (words_ > 1 || (cells_[cell] & (cells_[cell] - 1)) == 0) settle(cell);
        }
    }

private:
    // Not a char type: a store through one could alias anything, and would reload every member.
    enum class Queued : std::uint8_t { No, Yes };

    template <std::size_t Words>
    std::size_t words() const {
        return Words == std::dynamic_extent ? words_ : Words;
    }

    template <std::size_t Words>
    void enqueue(Cell cell) {
        if (queued_[cell] == Queued::Yes) return;
        queued_[cell] = Queued::Yes;
        if (end_ == capacity_) [[unlikely]]
            makeRoom();
        const std::size_t count = words<Words>();
        Word* entry = &trail_[end_++ * (count + 1)];
        entry[0] = cell;
        for (std::size_t i = 0; i < count; ++i) entry[i + 1] = cells_[cell * count + i];
    }

    void setSettled(Cell cell, StateId state) {
        openCount_ += std::size_t(state == StateId::None) - std::size_t(!isSettled(cell));
        settled_[cell] = state;
    }

    void makeRoom();

    std::size_t words_;
    std::vector<Word> cells_;
    std::vector<Queued> queued_;
    Grid<StateId> settled_;
    std::size_t openCount_;

    std::vector<Word> trail_;  // each entry is a cell's number, then its words
    std::uint32_t head_ = 0;   // the counts are not size_t, which a store to a Word could alias
    std::uint32_t end_ = 0;
    std::uint32_t capacity_ = 0;
    bool recording_ = true;
    bool hasAbandoned_ = false;
};

}  // namespace tilewave
