#include "core/export/map_tiled.h"

#include "core/export/export_tileset.h"
#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {
namespace {

/// Every layer is written visible and unlocked, whatever it was in the map that the rules came
/// from.
void writeScene(OutputFile& file, Syntax syntax, const Scene& scene, Extent size, const auto& gidAt,
                Job& job) {
    TiledContent content{size, scene, {}, nullptr, {}};
    for (std::size_t layer = scene.layers.size(); layer-- > 0;) {
        job.checkpoint();
        Grid<Gid> gids(size, 0);
        forEachPoint(size, [&](Point cell) { gids.at(cell) = gidAt(layer, cell); });
        content.layers.push_back({{scene.layers[layer]}, GidCells(gids)});
        content.layers.back().style.isVisible = true;
        content.layers.back().style.isLocked = false;
    }
    writeTiledMap(file, content, syntax, job);
}

}  // namespace

void writeMapTiled(OutputFiles& files, const QString& path, Syntax syntax, const MapExport& content,
                   Job& job) {
    const TileMap& cells = content.map.cells;
    if (const auto& palette = content.palette) {
        const auto gidAt = [&](std::size_t layer, Point cell) {
            return palette->gidOf(cells.at(cell), layer);
        };
        return writeScene(files.add(path), syntax, palette->scene, cells.extent(), gidAt, job);
    }
    const ExportTileset tileset(content, path, job);
    if (!tileset.newSheet().isNull())
        writePicture(files.add(sheetPathFor(path)), tileset.newSheet());
    Scene scene{tileset.tileset()->tileSize(), {}, {{"Tiles"}}};
    scene.tilesets.include(tileset.tileset());
    writeScene(
        files.add(path), syntax, scene, cells.extent(),
        [&](std::size_t, Point cell) { return tileset.gidAt(cell); }, job);
}

}  // namespace tilewave
