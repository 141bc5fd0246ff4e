#include "core/engine/rules/mirror_images.h"

#include <algorithm>
#include <map>

#include "core/engine/rules/orientation.h"

namespace tilewave {
namespace {

/// A tile's image has its colours reversed. Among several such, the tile's own turns come first,
/// and otherwise the first goes with the first, and so on.
std::vector<TileId> wangImagesOf(const Model& model, std::size_t axis) {
    std::map<std::pair<WangId, std::string>, std::vector<TileId>> alike;
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        if (model.rules.weights()[i] != 0)
            alike[{model.wangIds[i], model.tiles[i].name}].push_back(tileAt(i));
    std::vector<TileId> images(model.tiles.size(), TileId::None);
    const auto pair = [&](const std::vector<TileId>& own, const std::vector<TileId>& others) {
        for (const TileId tile : own)
            for (const TileId other : others)
                if (images[index(tile)] == TileId::None && images[index(other)] == TileId::None) {
                    images[index(tile)] = other;
                    images[index(other)] = tile;
                }
    };
    for (const auto& [key, tiles] : alike)
        if (const auto turned =
                alike.find({oriented(key.first, reflectionAlong(axis)), key.second});
            turned != alike.end())
            pair(tiles, turned->second);
    for (const auto& [key, tiles] : alike) {
        const WangId image = oriented(key.first, reflectionAlong(axis));
        for (auto other = alike.lower_bound({image, {}});
             other != alike.end() && other->first.first == image; ++other)
            pair(tiles, other->second);
    }
    return images;
}

/// How many tiles of each name fit on that side. A mirror changes the variants, but not the names.
std::map<std::string_view, int> partnersOf(const Model& model, TileId tile, Direction side) {
    std::map<std::string_view, int> counts;
    forEachState(model.rules.side(side).allowed(stateAt(index(tile))),
                 [&](StateId other) { ++counts[model.tiles[index(other)].name]; });
    return counts;
}

bool couldMirror(const Model& model, TileId tile, TileId image, std::size_t axis) {
    return model.window > 1 || std::ranges::all_of(model.rules.directions(), [&](Direction side) {
               return partnersOf(model, tile, side) ==
                      partnersOf(model, image,
                                 oriented(side, reflectionAlong(axis, model.rules.shape()),
                                          model.rules.shape()));
           });
}

/// A tile that lacks some variants is symmetrical about some line, and its variant v has the
/// image c - v for one c, which the rules give away.
void findImages(const Model& model, const std::vector<TileId>& variants, std::size_t axis,
                std::vector<TileId>& images) {
    const int count = int(variants.size());
    const CellShape shape = model.rules.shape();
    for (int tried = 0; tried < std::min(count, turnCountOf(shape)); ++tried) {
        std::vector<TileId> found;
        for (int v = 0; v < count; ++v)
            found.push_back(variants[count == orientationCountOf(shape)
                                         ? compose(v, reflectionAlong(axis, shape), shape)
                                         : (tried + 2 * int(axis) + count - v) % count]);
        if (!std::ranges::equal(variants, found, [&](TileId tile, TileId image) {
                return couldMirror(model, tile, image, axis);
            }))
            continue;
        for (int v = 0; v < count; ++v) images[index(variants[v])] = found[v];
        return;
    }
}

}  // namespace

std::vector<TileId> mirrorImagesOf(const Model& model, std::size_t axis) {
    if (!model.wangIds.empty()) return wangImagesOf(model, axis);
    std::map<std::string_view, std::vector<TileId>> variants;
    for (std::size_t i = 0; i < model.tiles.size(); ++i)
        variants[model.tiles[i].name].push_back(tileAt(i));
    std::vector<TileId> images(model.tiles.size(), TileId::None);
    for (auto& [name, tiles] : variants) {
        std::ranges::sort(tiles, {}, [&](TileId tile) { return model.tiles[index(tile)].variant; });
        findImages(model, tiles, axis, images);
    }
    return images;
}

}  // namespace tilewave
