// Numbers runs of tiles, all of one length, in the order in which they are first seen.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/engine/random/random.h"
#include "core/engine/rules/ids.h"

namespace tilewave {

class PatternIndex {
public:
    std::size_t size() const { return size_; }

    /// The run's number, which is the former size() if it is new.
    std::size_t add(std::span<const TileId> tiles) {
        std::uint32_t& entry = table_[slotOf(tiles)];
        if (entry != 0) return entry - 1;
        runs_.insert(runs_.end(), tiles.begin(), tiles.end());
        entry = std::uint32_t(++size_);
        if (size_ * 4 > table_.size()) {
            table_.assign(table_.size() * 4, 0);
            for (std::uint32_t i = 0; i < size_; ++i)
                table_[slotOf(std::span(runs_).subspan(i * tiles.size(), tiles.size()))] = i + 1;
        }
        return size_ - 1;
    }

    std::optional<std::size_t> find(std::span<const TileId> tiles) const {
        const std::uint32_t entry = table_[slotOf(tiles)];
        return entry == 0 ? std::nullopt : std::optional<std::size_t>(entry - 1);
    }

private:
    /// Where the run is, or would go.
    std::size_t slotOf(std::span<const TileId> tiles) const {
        std::uint64_t sum = 0;
        for (const TileId tile : tiles) sum = sum * 0x10005 + index(tile);
        const auto holds = [&](std::uint32_t entry) {
            const TileId* run = &runs_[(entry - 1) * tiles.size()];
            std::size_t differs = 0;
            for (const TileId tile : tiles) differs |= index(tile) ^ index(*run++);
            return differs == 0;
        };
        std::size_t slot = sum * goldenStep >> 32U & (table_.size() - 1);
        while (table_[slot] != 0 && !holds(table_[slot])) slot = (slot + 1) & (table_.size() - 1);
        return slot;
    }

    std::vector<TileId> runs_;
    std::vector<std::uint32_t> table_ = std::vector<std::uint32_t>(64);  // numbers, counted from 1
    std::size_t size_ = 0;
};

}  // namespace tilewave
