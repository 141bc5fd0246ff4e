// The least of many keys that keep changing, with no scan: each node of an eight-way tree holds the
// least key below it. The winner depends on the keys alone, not on the order of the changes, and
// neighbouring slots share nodes, so changes near each other stay in the processor's cache.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tilewave {

class Tournament {
public:
    using Key = std::uint64_t;
    static constexpr Key absent = ~Key(0);

    explicit Tournament(std::size_t slotCount) {
        std::size_t width = slotCount;
        do {
            width = (width + ways - 1) / ways;
            levels_.emplace_back(width * ways, absent);
        } while (width > 1);
        levels_.emplace_back(1, absent);
    }

    Key least() const { return levels_.back().front(); }

    void set(std::size_t slot, Key key) {
        Key former = std::exchange(levels_[0][slot], key);
        for (std::size_t level = 1; level < levels_.size() && key != former; ++level) {
            slot /= ways;
            Key& node = levels_[level][slot];
            if (key > node) {
                if (former != node) return;
                const Key* children = &levels_[level - 1][slot * ways];
                for (std::size_t i = 0; i < ways; ++i) key = std::min(key, children[i]);
            }
            former = std::exchange(node, key);
        }
    }

private:
    static constexpr std::size_t ways = 8;

    std::vector<std::vector<Key>> levels_;
};

}  // namespace tilewave
