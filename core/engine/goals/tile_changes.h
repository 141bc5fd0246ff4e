// Changes to a map that can still be taken back.
#pragma once

#include <ranges>
#include <utility>

#include "core/engine/map/tile_map.h"

namespace tilewave {

struct TileChanges {
    TileMap& map;
    std::vector<std::pair<Point, TileId>>
        replaced{};  // in order, each cell with the tile that it had

    void set(Point cell, TileId tile) {
        if (map.at(cell) != tile) replaced.emplace_back(cell, std::exchange(map.at(cell), tile));
    }

    void takeBack() {
        for (const auto& [cell, tile] : replaced | std::views::reverse) map.at(cell) = tile;
        replaced.clear();
    }
};

}  // namespace tilewave
