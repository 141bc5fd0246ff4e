// What a map must have to be playable. Unlike a pin, a goal is about the map as a whole. This is
// only the user's request; its GoalType says what it means.
#pragma once

#include <string>
#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

struct GoalType;

struct Goal {
    const GoalType* type = nullptr;
    std::vector<std::string> tiles{};  // by name, in all their variants

    /// Two of the tiles are joined only where a road leaves one and enters the other.
    bool byRoads = false;

    std::vector<Point> cells{};            // one for each of GoalType::cells
    std::vector<std::uint64_t> numbers{};  // one for each of GoalType::numbers

    bool operator==(const Goal&) const = default;
};

}  // namespace tilewave
