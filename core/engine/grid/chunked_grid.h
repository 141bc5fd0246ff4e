// One value for every cell, in chunks that copies share until one of them writes. So a snapshot for
// a worker or for undo is cheap, and two versions are compared by the chunks in which they differ.
// Cells that were never set, and those outside, are Blank.
#pragma once

#include <algorithm>
#include <memory>

#include "core/engine/grid/grid.h"

namespace tilewave {

template <typename Value, Value Blank = Value{}>
class ChunkedGrid {
public:
    /// Makes a grid with no cells.
    ChunkedGrid() : ChunkedGrid(Extent{0, 0, 1}) {}

    explicit ChunkedGrid(Extent extent)
        : extent_(extent),
          chunks_{(extent.width + side - 1) / side, (extent.height + side - 1) / side,
                  extent.depth},
          table_(std::make_shared<Table>(chunks_.cellCount())) {}

    explicit ChunkedGrid(const Grid<Value>& grid) : ChunkedGrid(grid.extent()) {
        forEachRun([&](Cell number, Point start, int length) {
            std::copy_n(&grid.at(start), length, &writable(number)[slotOf(start)]);
        });
    }

    Grid<Value> toGrid() const {
        Grid<Value> grid(extent_, Blank);
        forEachRun([&](Cell number, Point start, int length) {
            if (const auto& chunk = (*table_)[number])
                std::copy_n(&(*chunk)[slotOf(start)], length, &grid.at(start));
        });
        return grid;
    }

    Extent extent() const { return extent_; }
    bool hasCells() const { return extent_.width > 0; }

    Value at(Point point) const {
        return extent_.contains(point) ? valueIn((*table_)[numberOf(point)].get(), point) : Blank;
    }

    /// Does nothing outside the extent.
    void set(Point point, Value value) {
        if (extent_.contains(point) && at(point) != value)
            writable(numberOf(point))[slotOf(point)] = value;
    }

    bool isBlank() const {
        return std::ranges::all_of(*table_,
                                   [](const auto& chunk) { return alike(chunk.get(), nullptr); });
    }

    /// Calls `visit(point, value)` for each cell that is not Blank, chunk by chunk.
    template <typename Visit>
    void forEachSet(const Visit& visit) const {
        for (Cell number = 0; number < table_->size(); ++number)
            compare(number, nullptr, [&](Point point) { visit(point, at(point)); });
    }

    /// Calls `visit(point)` for each cell in which a layer of the same extent differs.
    template <typename Visit>
    void forEachDifference(const ChunkedGrid& other, const Visit& visit) const {
        for (Cell number = 0; number < table_->size() && table_ != other.table_; ++number)
            compare(number, (*other.table_)[number].get(), visit);
    }

    /// A copy with another extent, whose values are moved by `shift`. What falls outside is
    /// dropped.
    ChunkedGrid reframed(Extent extent, Point shift = {}) const {
        if (extent == extent_ && shift == Point{}) return *this;
        ChunkedGrid moved(extent);
        forEachSet([&](Point point, Value value) { moved.set(point + shift, value); });
        return moved;
    }

    /// The memory that this holds and `other` does not.
    std::size_t bytesNotIn(const ChunkedGrid& other) const {
        if (table_ == other.table_) return 0;
        std::size_t bytes = table_->size() * sizeof(std::shared_ptr<Chunk>);
        for (std::size_t i = 0; i < table_->size(); ++i)
            if ((*table_)[i] && (extent_ != other.extent_ || (*table_)[i] != (*other.table_)[i]))
                bytes += sizeof(Chunk);
        return bytes;
    }

    bool operator==(const ChunkedGrid& other) const {
        const auto same = [](const auto& a, const auto& b) { return alike(a.get(), b.get()); };
        return extent_ == other.extent_ &&
               (table_ == other.table_ || std::ranges::equal(*table_, *other.table_, same));
    }

private:
    static constexpr int side = 64;

    using Chunk = std::array<Value, side * side>;
    using Table = std::vector<std::shared_ptr<Chunk>>;  // null where all is Blank

    static int slotOf(Point point) { return point.y % side * side + point.x % side; }
    Cell numberOf(Point point) const {
        return chunks_.cellAt({point.x / side, point.y / side, point.z});
    }

    static Value valueIn(const Chunk* chunk, Point point) {
        return chunk != nullptr ? (*chunk)[slotOf(point)] : Blank;
    }

    static const Chunk& orBlank(const Chunk* chunk) {
        static const Chunk blank = [] {
            Chunk filled;
            filled.fill(Blank);
            return filled;
        }();
        return chunk != nullptr ? *chunk : blank;
    }

    static bool alike(const Chunk* a, const Chunk* b) { return a == b || orBlank(a) == orBlank(b); }

    Chunk& writable(Cell number) {
        if (table_.use_count() > 1) table_ = std::make_shared<Table>(*table_);
        std::shared_ptr<Chunk>& chunk = (*table_)[number];
        if (chunk.use_count() != 1) chunk = std::make_shared<Chunk>(orBlank(chunk.get()));
        return *chunk;
    }

    template <typename Visit>
    void compare(Cell number, const Chunk* other, const Visit& visit) const {
        if (alike((*table_)[number].get(), other)) return;
        const Chunk& mine = orBlank((*table_)[number].get());
        const Chunk& theirs = orBlank(other);
        const Point chunk = chunks_.pointOf(number);
        for (int slot = 0; slot < side * side; ++slot)
            if (mine[slot] != theirs[slot])
                visit(Point{chunk.x * side + slot % side, chunk.y * side + slot / side, chunk.z});
    }

    /// Calls `visit(chunk number, first point, length)` for each piece of a row within one chunk.
    template <typename Visit>
    void forEachRun(const Visit& visit) const {
        forEachPoint({chunks_.width, extent_.height, extent_.depth}, [&](Point run) {
            const Point start{run.x * side, run.y, run.z};
            visit(numberOf(start), start, std::min(side, extent_.width - start.x));
        });
    }

    Extent extent_;
    Extent chunks_;
    std::shared_ptr<Table> table_;
};

/// Some of a map's cells: a selection, a brush's mark, the land.
using Region = ChunkedGrid<bool>;

}  // namespace tilewave
