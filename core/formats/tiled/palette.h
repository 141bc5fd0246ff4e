// What the tiles of rules from Tiled stand for: a gid in each of some layers. A tile is named
// "Desert:29" after its tileset and id, with its flags as its variant. One of several layers is
// "Land:3+Trees:7/4+-" from the bottom up, where /4 is a variant and - is nothing.
#pragma once

#include "core/engine/rules/model.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

/// The gids of one cell, from the bottom layer up.
using Stack = std::vector<Gid>;

struct Palette {
    Scene scene;
    std::vector<Stack> stacks{};  // by tile

    /// The Wang set that the rules came from, if any. Its tiles are those of the scene's one
    /// tileset.
    std::optional<WangSet> wangSet{};

    /// The names of the layers and Wang sets in the file, which rules could be made from.
    QStringList offeredLayers{};
    QStringList offeredWangSets{};

    /// The notes of the example map, and of each of its layers by name. See notesOf().
    Element mapNotes{};
    QMap<QString, Element> layerNotes{};

    Gid gidOf(TileId tile, std::size_t layer) const {
        return tile == TileId::None ? 0 : stacks[index(tile)][layer];
    }

    /// A tile for each stack, named as described at the top of this file.
    std::vector<Tile> tiles() const;

    /// A copy whose stacks are those that the tiles' names stand for. Gives nothing if a name does
    /// not fit the scene.
    std::optional<Palette> withTiles(const std::vector<Tile>& tiles) const;
};

}  // namespace tilewave
