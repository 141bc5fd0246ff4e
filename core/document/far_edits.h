// What a person has done to a layer of an endless world, outside the window that the map now shows.
#pragma once

#include <array>
#include <map>

#include "core/engine/grid/extent.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

/// Values by their places in the world: x, y and z.
using FarCells = std::map<std::array<int, 3>, std::uint32_t>;

struct FarEdits {
    FarCells cells{};  // each CellValue that is not the world's own
    FarCells pins{};   // twice the tile, and one more for any variant
    FarCells masses{};
    FarCells strokes{};   // TerrainStroke::places, with the colour in place of z
    FarCells removals{};  // 1 where the world's own object was deleted, moved or changed
    /// Each with the world's cell from which its position is counted.
    std::vector<std::pair<Point, MapObject>> objects{};
    TilesetList tilesets{};  // that the gids belong to

    bool isEmpty() const {
        return cells.empty() && pins.empty() && masses.empty() && strokes.empty() &&
               removals.empty() && objects.empty();
    }
};

}  // namespace tilewave
