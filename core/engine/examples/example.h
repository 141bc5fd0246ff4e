// What is known of the maps that a model was learned from. It never changes once it is made.
#pragma once

#include <algorithm>

#include "core/engine/examples/thing.h"
#include "core/engine/rules/model.h"
#include "core/engine/rules/state_set.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The most cells that things and patches are taken from, and the longest side of one map's part.
inline constexpr std::size_t mostStudiedCells = std::size_t(1) << 19U;
inline constexpr int longestStudiedSide = 512;

struct Example {
    /// Finds the things. Throws Cancelled.
    Example(ExampleData from, const Job& job);

    ExampleData data;

    /// By axis and tile: the tiles that follow it somewhere in the maps.
    std::array<std::vector<StateSet>, 2> pairs;

    /// The maps that things and patches are taken from: all of them, unless they are huge.
    std::vector<Grid<TileId>> studied;
    Grid<TileId> cells;  // those maps, stacked()

    std::vector<Thing> things;

    /// By picture: whether the example has it only as a piece of things.
    std::vector<bool> isOnlyInThings;

    /// Calls `visit(layer, picture)` for each picture of the tile that is part of the art.
    template <typename Visit>
    void forEachPicture(TileId tile, const Visit& visit) const {
        const std::span<const PictureId> stack = data.stackOf(tile);
        for (std::size_t layer = 0; layer < stack.size(); ++layer)
            if (stack[layer] != 0 && data.layers[layer] == LayerRole::Art)
                visit(layer, stack[layer]);
    }

    /// Whether the tile has the picture, in any layer.
    bool shows(TileId tile, PictureId picture) const {
        return tile != TileId::None && std::ranges::count(data.stackOf(tile), picture) > 0;
    }

    /// One more than the highest PictureId.
    std::size_t pictureCount() const { return isOnlyInThings.size(); }
};

/// The states that show a picture which the model's example has mostly in things.
StateSet statesInThings(const Model& model);

}  // namespace tilewave
