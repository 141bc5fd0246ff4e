#include "core/sources/tiled/stack_art.h"

#include <set>

#include <QRegularExpression>

#include "core/engine/examples/swatch_clusters.h"
#include "core/files/pixels.h"

namespace tilewave {

LayerRole roleOf(const LayerStyle& style, const GidCells& cells) {
    static const QRegularExpression helperName(
        R"(collid|collis|walkable|passab|navmesh|navigation|trigger|\b(meta|logic|mask)\b)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t mostMarkers = 4;
    if (!style.isVisible) return LayerRole::Hidden;
    if (style.name.contains(helperName)) return LayerRole::Helper;
    if (style.opacity > 0.75) return LayerRole::Art;
    std::set<Gid> gids;
    cells.forEachSet([&](Point, Gid gid) {
        if (gids.size() <= mostMarkers) gids.insert(gid);
    });
    return gids.size() <= mostMarkers ? LayerRole::Helper : LayerRole::Art;
}

PictureId StackArt::pictureOf(Gid gid) {
    const auto [known, isNew] = known_.try_emplace(gid, 0);
    const auto [entry, id] = isNew ? tilesets_.find(gid) : TilesetList::Found();
    if (entry != nullptr)
        known->second =
            art_.add(oriented(entry->set->pictureOf(entry->set->firstFrameOf(id)), variantOf(gid)),
                     entry->set->name() + QString::number(variantOf(gid)), entry->set->cellOf(id));
    return known->second;
}

Swatch StackArt::swatchOf(const Stack& stack) {
    std::vector<PictureId> pictures;
    for (const Gid gid : stack) pictures.push_back(pictureOf(gid));
    return art_.swatchOf(pictures);
}

Backdrop backdropOf(const std::vector<GidCells>& layers, const TilesetList& tilesets,
                    const QRect& block, const Job& job) {
    StackArt art(tilesets);
    Backdrop backdrop{{}, Grid<std::uint32_t>({block.width(), block.height()})};
    std::map<Stack, std::uint32_t> known;
    Stack stack(layers.size());
    forEachPoint(backdrop.cells.extent(), [&](Point cell) {
        job.checkpoint();
        for (std::size_t i = 0; i < layers.size(); ++i)
            stack[i] = layers[i].at(cell + Point{block.x(), block.y()});
        const auto [entry, isNew] = known.try_emplace(stack, std::uint32_t(known.size()));
        if (isNew) backdrop.swatches.push_back(art.swatchOf(stack));
        backdrop.cells.at(cell) = entry->second;
    });
    return backdrop;
}

Grid<std::uint8_t> groundsOf(const Backdrop& backdrop, const std::vector<Swatch>& grounds) {
    std::vector<std::uint8_t> nearest;
    for (const Swatch& swatch : backdrop.swatches)
        nearest.push_back(std::uint8_t(nearestOf(grounds, swatch)));
    Grid<std::uint8_t> cells(backdrop.cells.extent());
    std::ranges::transform(backdrop.cells.values(), cells.values().begin(),
                           [&](std::uint32_t number) { return nearest[number]; });
    return cells;
}

}  // namespace tilewave
