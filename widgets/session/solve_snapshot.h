// A run as the canvas shows it: the map so far, and what is still possible in its open cells.
#pragma once

#include <optional>

#include "core/engine/map/tile_map.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// For an open cell: one bit a tile if optionsAreBits(), and otherwise the count of its states.
using Options = std::uint16_t;

inline bool optionsAreBits(const Model& model) {
    constexpr std::size_t mostBars = 12;
    return model.window == 1 && model.tiles.size() <= mostBars;
}

struct SolveSnapshot {
    TileMap tiles;
    Grid<Options> options{};  // empty unless the run is being watched
    std::size_t decided = 0;
    std::optional<Point> lastChosen{};
    std::optional<Point> conflict{};  // where a run that failed met its last contradiction
};

}  // namespace tilewave
