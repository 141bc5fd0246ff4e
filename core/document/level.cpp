#include "core/document/level.h"

#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

bool usesTilesOf(const GidCells& layer, const TilesetList& own, const TilesetList& wanted) {
    std::vector<const TilesetList::Entry*> shared;
    for (const auto& entry : own.entries())
        for (const auto& other : wanted.entries())
            if (entry.set->isSameAs(*other.set)) shared.push_back(&entry);
    bool uses = false;
    layer.forEachSet([&](Point, Gid gid) {
        uses = uses || std::ranges::count(shared, own.find(gid).entry) > 0;
    });
    return uses;
}

}  // namespace

Level::Level(std::shared_ptr<const TiledMap> map)
    : file(std::move(map)), scene(file->scene), cells(file->cells) {}

Stack Level::stackAt(Point cell) const {
    Stack stack;
    for (const std::size_t layer : targets) stack.push_back(gidAt(layer, cell));
    return stack;
}

Region Level::differenceFrom(const std::vector<GidCells>& other) const {
    Region changed(size());
    for (std::size_t layer = 0; layer < cells.size(); ++layer)
        cells[layer].forEachDifference(other[layer], [&](Point cell) { changed.set(cell, true); });
    return changed;
}

void Level::aimAt(const Palette* palette) {
    if (cells.empty()) return;
    std::vector<std::size_t> named;
    if (palette != nullptr && !palette->wangSet)
        for (const LayerStyle& layer : palette->scene.layers)
            if (const auto own = scene.layerNamed(layer.name)) named.push_back(*own);
    if (!named.empty() && named.size() == palette->scene.layers.size()) {
        targets = named;
        return;
    }
    std::vector<std::size_t> candidates = targets;
    for (std::size_t layer = 0; layer < cells.size(); ++layer) candidates.push_back(layer);
    const auto suited = std::ranges::find_if(candidates, [&](std::size_t layer) {
        return palette == nullptr ||
               usesTilesOf(cells[layer], scene.tilesets, palette->scene.tilesets);
    });
    targets = {suited == candidates.end() ? candidates.front() : *suited};
}

void Level::takeChangesOf(const Level& other) {
    for (std::size_t layer = 0; layer < other.cells.size(); ++layer)
        other.cells[layer].forEachDifference(other.file->cells[layer], [&](Point cell) {
            change(other.scene.layers[layer].name, cell + other.file->origin(),
                   other.gidAt(layer, cell), other.scene.tilesets);
        });
}

void Level::change(const QString& layer, Point cell, Gid gid, const TilesetList& tilesets) {
    const std::optional<std::size_t> own = scene.layerNamed(layer);
    const Gid adopted = scene.tilesets.adopt(gid, tilesets);
    if (!own || !size().contains(cell - file->origin()) ||
        (gid != 0 && scene.tilesets.find(adopted).entry == nullptr))
        throw InputError(
            {path()},
            Text::tr(
                "The map has changed since it was edited here, and the edit at %1 in the layer "
                "\"%2\" no longer fits it.")
                .arg(labelOf(cell), layer),
            Text::tr("Take that change back in Tiled, or save the map under another name."));
    cells[*own].set(cell - file->origin(), adopted);
}

}  // namespace tilewave
