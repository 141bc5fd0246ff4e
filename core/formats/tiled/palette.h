// What the tiles of rules from Tiled stand for: a gid in each of some layers. A tile is named
// "Desert:29" after its tileset and id, with its flags as its variant. One of several layers is
// "Land:3+Trees:7/4+-" from the bottom up, where /4 is a variant and - is nothing.
#pragma once

#include "core/engine/rules/model.h"
#include "core/formats/tiled/scene.h"

namespace tilewave {

using Stack = std::vector<Gid>;

struct Palette {
    Scene scene;
    std::vector<Stack> stacks{};  // by tile

    /// If the rules are a Wang set's. Its tiles are those of the scene's one tileset.
    std::optional<WangSet> wangSet{};

    /// What else the file that was read has to choose from.
    QStringList offeredLayers{};
    QStringList offeredWangSets{};

    Gid gidOf(TileId tile, std::size_t layer) const {
        return tile == TileId::None ? 0 : stacks[index(tile)][layer];
    }

    /// The stacks' names.
    std::vector<Tile> tiles() const;

    /// With the stacks that those names stand for; nothing if one is not to be found.
    std::optional<Palette> withTiles(const std::vector<Tile>& tiles) const;
};

}  // namespace tilewave
