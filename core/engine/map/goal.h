// What a map must have to be playable. Unlike a pin, a goal is about the map as a whole. This is
// only the user's request; its GoalType says what it means.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

struct GoalType;

struct Goal {
    const GoalType* type = nullptr;
    std::vector<std::string> tiles{};  // by name, in all their variants; or terrains

    /// Two of the tiles are joined only where a road leaves one and enters the other.
    bool byRoads = false;

    std::vector<Point> cells{};            // one for each of GoalType::cells
    std::vector<std::uint64_t> numbers{};  // one for each of GoalType::numbers

    std::size_t choice = 0;  // a position in GoalType::choices

    /// The first and the last cell of the box that it is for, if that is not the whole map.
    std::optional<std::array<Point, 2>> area{};

    std::array<Point, 2> areaIn(Extent size) const {
        return area.value_or(
            std::array{Point(), Point{size.width - 1, size.height - 1, size.depth - 1}});
    }
    bool covers(Point cell) const {
        for (std::size_t axis = 0; area && axis < 3; ++axis)
            if (cell[axis] < (*area)[0][axis] || cell[axis] > (*area)[1][axis]) return false;
        return true;
    }

    /// Moves its cells by `shift`, and brings them inside a map of that size.
    void reframe(Extent size, Point shift) {
        const auto move = [&](Point& cell) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                cell[axis] = std::clamp(cell[axis] + shift[axis], 0, size[axis] - 1);
        };
        std::ranges::for_each(cells, move);
        if (area) std::ranges::for_each(*area, move);
    }

    bool operator==(const Goal&) const = default;
};

}  // namespace tilewave
