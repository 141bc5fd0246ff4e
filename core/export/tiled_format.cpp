#include "core/export/tiled_format.h"

#include "core/export/gid_content.h"
#include "core/export/redrawn_tiles.h"
#include "core/project/tiled_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Tiled has no atlases, so each becomes a sheet with the same gids.
void replaceAtlases(Scene& scene, NewSheets& sheets, Job& job) {
    TilesetList plain;
    for (TilesetList::Entry entry : scene.tilesets.entries()) {
        if (entry.set->isAtlas())
            entry = {entry.first, sheetOfTileset(entry, scene, sheets, job), entry.isKept};
        plain.insert(std::move(entry));
    }
    scene.tilesets = plain;
}

void checkTiled(const QString& path, const Export& content) {
    requireTileGrid(path, content, "Tiled");
}

void exportTiled(OutputFiles& files, const QString& path, const Export& content, Job& job) {
    writeAsTiled(files, path, syntaxOf(path), content, job);
}

}  // namespace

void writeAsTiled(OutputFiles& files, const QString& path, Syntax syntax, const Export& content,
                  Job& job) {
    NewSheets sheets = newSheetsFor(path, content.project, job);
    TiledContent map = gidContentOf(content, {}, path, sheets, job);
    replaceAtlases(map.scene, sheets, job);
    // Objects are written only into an original.
    if (content.project.tiled && !map.original) map.original = blankTiledMap(map.size, map.scene);
    sheets.write(files);
    writeTiledMap(files.add(path), map, syntax, job);
}

MapFormat tiledFormat() {
    return {.types = {{"tmx", Text::tr("Tiled maps")}, {"tmj", Text::tr("Tiled JSON maps")}},
            .write = exportTiled,
            .holds = MapFormat::Holds::FlatMaps,
            .check = checkTiled,
            .action = "exportTiled",
            .title = Text::tr("Export for &Tiled…"),
            .hint = Text::tr("Write a map that Tiled and most engines open"),
            .buttonText = Text::tr("Tiled")};
}

}  // namespace tilewave
