#include "core/sources/walkable.h"

#include <set>

#include "core/engine/goals/goal_type.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tile_notes.h"

namespace tilewave {
namespace {

bool collides(const Palette& palette, TileId tile) {
    for (std::size_t layer = 0; layer < palette.scene.layers.size(); ++layer)
        if (const Gid gid = palette.gidOf(tile, layer);
            gid != 0 && (isCollisionLayer(palette.scene.layers[layer].name) ||
                         !collisionOf(gid, palette.scene).isEmpty()))
            return true;
    return false;
}

/// The names of the tiles that pass the test, each once.
template <typename Test>
std::vector<std::string> namesWhere(const Model& model, const Test& test) {
    std::vector<std::string> names;
    std::set<std::string_view> known;
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (test(tileAt(i)) && known.insert(model.tiles[i].name).second)
            names.push_back(model.tiles[i].name);
    return names;
}

}  // namespace

Goal aboutWalkable(Goal goal, const Source& source) {
    const Model& model = source.model;
    goal.byRoads = false;
    const auto isSolid = [&](TileId tile) {
        return source.palette && collides(*source.palette, tile);
    };
    if (!namesWhere(model, isSolid).empty()) {
        goal.tiles = namesWhere(model, std::not_fn(isSolid));
    } else if (!model.colourNames.empty()) {
        goal.tiles.assign(model.colourNames.begin() + 1, model.colourNames.end());
        std::erase_if(goal.tiles, soundsSolid);
    } else {
        goal.tiles = namesWhere(model, [&](TileId tile) {
            return (!model.hasRungs() || model.rungOf(tile) >= model.waterRungs) &&
                   !soundsSolid(model.tiles[index(tile)].name);
        });
        // Where the solid tiles are the ground, as rock is in a dungeon, the others are open only
        // on some sides.
        const auto weights = model.rules.weights();
        const TileId commonest =
            model.tileOf(stateAt(std::ranges::max_element(weights) - weights.begin()));
        goal.byRoads = goal.type->byRoads && !model.terrain && model.window == 1 &&
                       soundsSolid(model.tiles[index(commonest)].name);
        if (goal.byRoads)
            goal.tiles = namesWhere(model, [&](TileId tile) {
                return model.tiles[index(tile)].name != model.tiles[index(commonest)].name;
            });
    }
    return goal;
}

}  // namespace tilewave
