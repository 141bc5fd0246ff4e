// Numbers runs of tiles in the order in which they are first seen.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "core/rules/ids.h"

namespace tilewave {

class PatternIndex {
public:
    std::size_t size() const { return numbers_.size(); }

    /// The run's number, which is the former size() if it is new.
    std::size_t add(std::span<const TileId> tiles) {
        return numbers_.try_emplace(keyOf(tiles), size()).first->second;
    }

    std::optional<std::size_t> find(std::span<const TileId> tiles) {
        const auto entry = numbers_.find(keyOf(tiles));
        return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
    }

private:
    const std::string& keyOf(std::span<const TileId> tiles) {
        return key_.assign(reinterpret_cast<const char*>(tiles.data()), tiles.size_bytes());
    }

    std::unordered_map<std::string, std::size_t> numbers_;
    std::string key_;  // kept, so that a look-up allocates nothing
};

}  // namespace tilewave
