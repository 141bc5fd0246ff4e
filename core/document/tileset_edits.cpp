#include "core/document/tileset_edits.h"

#include <algorithm>

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/document/tiled_link.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

Project newTiledMap(Extent size, const Scene& grid, const std::shared_ptr<const Tileset>& tileset) {
    requireValidSize(size, Text::tr("Size %1").arg(labelOf(size)));
    Project project = projectOf(blankTiledMap(size, grid));
    project.tiled->scene.tilesets.keep(tileset);
    addTileLayer(project, {Text::tr("Ground")});
    return project;
}

TiledLink& requireTiledLink(Project& project) {
    if (project.is3d())
        throw InputError({project.layers.front().title()},
                         Text::tr("A 3D map has one layer, and no tilesets or objects."),
                         Text::tr("Start a flat map with File > New Map."));
    if (project.topology().kind == GridKind::Irregular)
        throw InputError({project.layers.front().title()},
                         Text::tr("Irregular quads take no tilesets, objects or pieces."),
                         Text::tr("Choose another grid in Settings."));
    if (!project.tiled)
        project.tiled = projectOf(blankTiledMap(project.size, project.scene())).tiled;
    return *project.tiled;
}

LayerId addTileLayer(Project& project, const LayerStyle& style, LayerId above) {
    requireTiledLink(project);
    Layer layer{{style}};
    layer.gids = GidCells(project.size);
    addLayer(project, layer, above);
    return layer.id;
}

LayerId addObjectLayer(Project& project, const QString& name, LayerId above) {
    requireTiledLink(project);
    Layer layer{{{name}, LayerKind::Other}};
    layer.objects.emplace();
    addLayer(project, layer, above);
    return layer.id;
}

void addTileset(Project& project, const std::shared_ptr<const Tileset>& tileset) {
    requireTiledLink(project).scene.tilesets.keep(tileset);
    if (std::ranges::none_of(project.layers,
                             [](const Layer& layer) { return layer.gids.has_value(); }))
        addTileLayer(project, {Text::tr("Details")});
}

Edited withoutTileset(Project project, Gid first) {
    const Project before = project;
    const auto isIts = [&](Gid gid) {
        const TilesetList::Entry* entry = before.tiled->scene.tilesets.find(gid).entry;
        return entry != nullptr && entry->first == first;
    };
    const auto usesIt = [&](const Stack& stack) { return std::ranges::any_of(stack, isIts); };
    for (const Layer& old : before.layers) {
        Layer& layer = project.at(old.id);
        if (layer.binding && std::ranges::any_of(layer.binding->stacks, usesIt))
            dropRules(project, layer.id);
        if (layer.objects)
            layer.objects->removeIf([&](const MapObject& object) { return isIts(object->gid); });
        Region emptied(project.size);
        old.gids.value_or(GidCells()).forEachSet([&](Point cell, Gid gid) {
            if (!isIts(gid)) return;
            layer.gids->set(cell, 0);
            emptied.set(cell, true);
        });
        if (emptied.isBlank() && layer.objects == old.objects) continue;
        if (const auto refusal = refusalToDraw(before, layer.id)) return *refusal;
        followGids(project, layer.id, emptied);
    }
    project.tiled->scene.tilesets.remove(first);
    return project;
}

void changeTileProperties(Project& project, const std::vector<Gid>& tiles,
                          const std::function<void(Properties&)>& change) {
    TilesetList& tilesets = requireTiledLink(project).scene.tilesets;
    for (const Gid gid : tiles) {
        const auto [entry, id] = tilesets.find(gid);
        if (entry == nullptr) continue;
        Properties properties = entry->propertiesOf(id);
        change(properties);
        if (properties != entry->propertiesOf(id))
            tilesets.keep(entry->set).properties[id] = properties;
    }
}

}  // namespace tilewave
