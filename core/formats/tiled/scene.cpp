#include "core/formats/tiled/scene.h"

#include "core/engine/rules/orientation.h"
#include "core/text/text.h"

namespace tilewave {

QRect Scene::placeOf(Gid gid) const {
    const auto [entry, id] = tilesets.find(gid);
    return entry->set
        ->placeOf(entry->set->pictureOf(id).size(), grid, turnsOf(variantOf(gid)) % 2 == 1)
        .translated(0, grid.height());
}

int Scene::overhang() const {
    int most = 0;
    for (const auto& entry : tilesets.entries()) most = std::max(most, entry.set->overhang(grid));
    return most;
}

bool Scene::keepsToCells() const {
    return overhang() == 0 && std::ranges::all_of(layers, [](const LayerStyle& layer) {
               return layer.offset.isNull();
           });
}

std::optional<std::size_t> Scene::layerNamed(const QString& name) const {
    const auto found = std::ranges::find(layers, name, &LayerStyle::name);
    return found == layers.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - layers.begin());
}

std::size_t Scene::requireLayer(const QString& name, const QString& path) const {
    if (const auto layer = layerNamed(name)) return *layer;
    throw InputError({path}, Text::tr("There is no tile layer called \"%1\".").arg(name),
                     Text::tr("Choose one of: %1.").arg(layerNames().join(u", ")));
}

QStringList Scene::layerNames() const {
    QStringList names;
    for (const LayerStyle& layer : layers) names << layer.name;
    return names;
}

}  // namespace tilewave
