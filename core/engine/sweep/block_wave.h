// The wave of one block of a sweep, which fits the processor's cache.
//
// Only a cell with few states left narrows its neighbours: a large set rules little out, and costs
// the most to follow. That bound is the reach. A decided cell is always within it, so a finished
// block is legal at any reach.
//
// `Sets` is WordSets or NumberedSets. Its Set is a scalar, which is 0 when it is empty. Its sides
// are the first four or all six of hexagonSides.
#pragma once

#include <utility>

#include "core/engine/grid/box.h"
#include "core/engine/rules/ids.h"
#include "core/engine/sweep/block_turn.h"

namespace tilewave {

// With `Turns`, the block may be read in any BlockTurn.
template <typename Sets, bool Turns = false>
class BlockWave {
public:
    using Set = typename Sets::Set;
    using Steps = std::array<int, Sets::sides>;

    /// The sets must outlive this.
    explicit BlockWave(Sets& sets) : sets_(sets) {}

    /// Empties every cell, and a ring round them, which nothing can narrow. Points are from then on
    /// as the turn sees them.
    void resize(Extent extent, const Topology& grid, BlockTurn turn = {}) {
        const Extent seen = turn.seen(extent);
        stride_ = seen.width + 2;
        cells_.assign(std::size_t(stride_) * (seen.height + 2), 0);
        steps_ = stepsOn(grid, stride_, turn);
        if constexpr (Sets::sides > 4) {
            isPushed_.resize(cells_.size());
            forEachPoint(seen, [&](Point at) {
                isPushed_[slotOf(at)] = grid.isPushed(turn.placeOf(at, extent));
            });
        }
    }

    /// Slots rise in reading order.
    int slotOf(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
    /// From a cell to its neighbours in rows of that length: for a cell that is not pushed aside,
    /// and for one that is.
    static std::array<Steps, 2> stepsOn(const Topology& grid, int stride, BlockTurn turn = {}) {
        std::array<Steps, 2> steps{};
        for (const Point cell : {Point{0, 0}, Point{1, 1}}) {
            for (std::size_t side = 0; side < Sets::sides; ++side) {
                const Point step = turn.seen(grid.linkOf(cell, hexagonSides[side]).cell - cell);
                steps[grid.isPushed(cell)][side] = step.y * stride + step.x;
            }
        }
        return steps;
    }

    bool isPushed(int slot) const { return Sets::sides > 4 && isPushed_[slot] != 0; }

    Steps stepsFrom(int slot) const {
        if constexpr (Sets::sides == 4 && !Turns) return {1, -1, stride_, -stride_};
        return steps_[isPushed(slot)];
    }
    Set& operator[](int slot) { return cells_[slot]; }

    /// The cell that the last contradiction would have left empty.
    Point conflict() const { return {conflict_ % stride_ - 1, conflict_ / stride_ - 1}; }

    // At a contradiction, each of the next three functions leaves the wave as it was and returns
    // false.

    bool decide(int slot, StateId state, std::size_t reach) {
        Cursor cursor = begin(slot, Sets::only(state));
        spread(slot, sets_.allowedBy(state), reach, cursor);
        return propagate(cursor, reach);
    }

    bool strike(int slot, StateId state, std::size_t reach) {
        Cursor cursor = begin(slot, sets_.without(cells_[slot], state));
        if (sets_.sizeOf(cells_[slot]) <= reach) queue_[cursor.queued++] = slot;
        return propagate(cursor, reach);
    }

    /// Lets the cells of the boxes narrow their neighbours.
    bool revise(const std::vector<Box>& boxes, std::size_t reach) {
        Cursor cursor;
        for (const Box& box : boxes) {
            makeRoom(cursor.queued + box.extent.cellCount());
            forEachPoint(box.extent, [&](Point inside) {
                const int slot = queue_[cursor.queued] = slotOf(box.origin + inside);
                cursor.queued += std::size_t(sets_.sizeOf(cells_[slot]) <= reach);
            });
        }
        return propagate(cursor, reach);
    }

private:
    struct Change {
        Set before;
        int slot;
    };

    struct Cursor {
        std::size_t changed = 0;
        std::size_t queued = 0;
    };

    Cursor begin(int slot, Set set) {
        trail_[0] = {std::exchange(cells_[slot], set), slot};
        return {1, 0};
    }

    /// Whether a neighbour changes is hard for the processor to foresee, so its entries are always
    /// written, and kept or not by arithmetic.
    void spread(int slot, std::array<Set, Sets::sides> allowed, std::size_t reach, Cursor& cursor) {
        Set* const cells = cells_.data();
        Change* const trail = trail_.data();
        int* const queue = queue_.data();
        const Steps step = stepsFrom(slot);
        for (std::size_t side = 0; side < step.size(); ++side) {
            const int next = slot + step[side];
            const Set before = cells[next];
            const Set after = cells[next] = sets_.meet(before, allowed[side]);
            trail[cursor.changed] = {before, next};
            queue[cursor.queued] = next;
            cursor.changed += std::size_t(after != before);
            cursor.queued +=
                std::size_t(after != before) & std::size_t(sets_.sizeOf(after) <= reach);
        }
    }

    bool propagate(Cursor cursor, std::size_t reach) {
        for (std::size_t head = 0; head < cursor.queued; ++head) {
            const int slot = queue_[head];
            if (cells_[slot] == 0) [[unlikely]] {
                conflict_ = slot;
                while (cursor.changed-- > 0)
                    cells_[trail_[cursor.changed].slot] = trail_[cursor.changed].before;
                return false;
            }
            makeRoom(cursor.changed + cursor.queued);
            spread(slot, sets_.allowedBy(cells_[slot]), reach, cursor);
        }
        return true;
    }

    void makeRoom(std::size_t used) {
        if (used + Sets::sides < queue_.size()) [[likely]]
            return;
        queue_.resize(2 * used + 8);
        trail_.resize(queue_.size());
    }

    Sets& sets_;
    int stride_ = 0;
    std::vector<Set> cells_;
    std::vector<std::uint8_t> isPushed_;  // of hexagons
    std::array<Steps, 2> steps_{};
    std::vector<Change> trail_ = std::vector<Change>(1024);
    std::vector<int> queue_ = std::vector<int>(1024);
    int conflict_ = 0;
};

}  // namespace tilewave
