// What a map must have to be playable. Unlike a pin, a goal is about the map as a whole.
#pragma once

#include <string>
#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

struct Goal {
    enum class Kind : std::uint8_t {
        Connect,  // the tiles form one piece
        Route,    // they lead from one cell to another
        Count,    // there are so many of them
    };

    Kind kind = Kind::Connect;
    std::vector<std::string> tiles{};  // by name, in all their variants

    /// Two of the tiles are joined only where a road leaves one and enters the other.
    bool byRoads = false;

    Point from{};
    Point to{};

    std::uint64_t least = 0;
    std::uint64_t most = 0;

    bool operator==(const Goal&) const = default;
};

}  // namespace tilewave
