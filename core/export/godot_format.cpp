// A Godot 4 scene. One that the map was read from is changed in place, and any other map gets a
// new one with its TileSet inside.
#include "core/export/gid_content.h"
#include "core/export/redrawn_tiles.h"
#include "core/formats/godot/godot_scene.h"
#include "core/formats/godot/tile_set_writer.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Gives the new layers tiles that Godot can cut from files in its project, and lay as they are
/// laid.
void redrawForGodot(TiledContent& map, const GodotGrid& grid, const QString& path,
                    NewSheets& sheets, Job& job) {
    const Scene before = map.scene;
    ResourceLoader loader;
    std::vector<TiledLayer*> layers;
    std::set<Gid> used;
    for (TiledLayer& layer : map.layers) {
        if (layer.fileRow || layer.kind != LayerKind::Tiles ||
            originalOf(layer.cells, before.tilesets, grid, path, loader, job).section != nullptr)
            continue;
        layers.push_back(&layer);
        layer.cells.forEachSet([&](Point, Gid gid) { used.insert(gid); });
    }
    std::map<Gid, Gid> gids;
    std::map<const TilesetList::Entry*, Gid> firsts;
    std::vector<Gid> turned;
    for (const Gid gid : used) {
        const auto [entry, id] = before.tilesets.find(gid);
        if (entry == nullptr || !entry->set->has(id)) continue;
        if (!godotCanLay(gid, before.shape())) {
            turned.push_back(gid);
            continue;
        }
        if (!firsts.contains(entry))
            firsts[entry] =
                godotCanCut(*entry->set, path)
                    ? entry->first
                    : map.scene.tilesets.include(sheetOfTileset(*entry, before, sheets, job));
        gids[gid] = gid - entry->first + firsts[entry];
    }
    const Gid first =
        turned.empty() ? 0 : map.scene.tilesets.include(sheetOfGids(turned, before, sheets, job));
    for (std::size_t i = 0; i < turned.size(); ++i) gids[turned[i]] = first + Gid(i);
    for (TiledLayer* layer : layers)
        GidCells(layer->cells).forEachSet([&](Point cell, Gid gid) {
            layer->cells.set(cell, gids[gid]);
        });
}

void exportGodot(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    NewSheets sheets = newSheetsFor(path, content.project, job);
    TiledContent map = gidContentOf(content, "Godot", path, sheets, job);
    const auto scene = map.original ? std::dynamic_pointer_cast<const GodotScene>(map.original)
                                    : std::make_shared<const GodotScene>(path, map.scene, job);
    redrawForGodot(map, scene->grid, path, sheets, job);
    writeForeignMap(files, path, *scene, map, sheets, job);
}

}  // namespace

MapFormat godotFormat() {
    return {.types = {{"tscn", Text::tr("Godot scenes")}},
            .write = exportGodot,
            .holds = MapFormat::Holds::FlatMaps,
            .check = [](const QString& path,
                        const Export& content) { requireTileGrid(path, content, "Godot"); },
            .action = "exportGodot",
            .title = Text::tr("Export for Go&dot…"),
            .hint = Text::tr("Write a Godot 4 scene, with its TileSet")};
}

}  // namespace tilewave
