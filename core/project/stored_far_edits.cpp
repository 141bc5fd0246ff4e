#include "core/project/stored_far_edits.h"

#include "core/document/far_edits.h"

namespace tilewave {

namespace {

constexpr int farthestEdit = farthestPlace + maxSide;
constexpr std::array<std::pair<const char*, FarCells FarEdits::*>, 5> farLists = {
    {{"farCells", &FarEdits::cells},
     {"farPins", &FarEdits::pins},
     {"farMasses", &FarEdits::masses},
     {"farStrokes", &FarEdits::strokes},
     {"farRemovals", &FarEdits::removals}}};

void keepFarEdits(Layer& layer, FarEdits edits) {
    if (!edits.isEmpty()) layer.farEdits = std::make_shared<const FarEdits>(std::move(edits));
}

}  // namespace

JsonMembers storedFarEditsOf(const Layer& layer) {
    JsonMembers members;
    for (const auto& [key, list] : farLists) {
        if (!layer.farEdits || (*layer.farEdits.*list).empty() ||
            (layer.gids && list == &FarEdits::cells))
            continue;
        members.emplace_back(
            key, jsonLines(*layer.farEdits.*list, [](const auto& entry) {
                const auto& [place, value] = entry;
                return jsonIntegers(std::array{place[0], place[1], place[2], int(value)});
            }));
    }
    return members;
}

void readStoredFarEdits(const JsonField& object, Layer& layer) {
    FarEdits edits;
    for (const auto& [key, list] : farLists) {
        for (const JsonField& item : object[QString(key)].itemsIfAny()) {
            const std::vector<int> numbers = item.integers(4, -farthestEdit, farthestEdit);
            (edits.*list)[{numbers[0], numbers[1], numbers[2]}] = numbers[3];
        }
    }
    keepFarEdits(layer, std::move(edits));
}

JsonMembers storedFarTilesOf(const Layer& layer, TilesetWriter& tilesets) {
    if (!layer.farEdits) return {};
    const FarEdits& edits = *layer.farEdits;
    std::vector<std::string> items;
    for (const auto& [place, gid] : edits.cells)
        items.push_back(jsonObject({{"at", jsonIntegers(std::array{place[0], place[1]})},
                                    {"tile", tilesets.tileText(gid, edits.tilesets)}}));
    for (const auto& [place, object] : edits.objects)
        items.push_back(jsonObject({{"at", jsonIntegers(std::array{place.x, place.y})},
                                    {"object", tilesets.objectText(object, edits.tilesets)}}));
    return {{"far", jsonLines(items)}};
}

void readStoredFarTiles(const JsonField& object, Layer& layer, const TiledLink& link,
                        TilesetReader& tilesets) {
    FarEdits edits = layer.farEdits ? *layer.farEdits : FarEdits();
    for (const JsonField& item : object[u"far"].itemsIfAny()) {
        const std::vector<int> at = item[u"at"].integers(2, -farthestEdit, farthestEdit);
        if (layer.objects)
            edits.objects.emplace_back(Point{at[0], at[1]}, tilesets.objectOf(item[u"object"]));
        else
            edits.cells[{at[0], at[1], 0}] =
                tilesets.gidOf(item[u"tile"].integers(3, -1, INT_MAX), item);
    }
    edits.tilesets = link.scene.tilesets;
    keepFarEdits(layer, std::move(edits));
}

}  // namespace tilewave
