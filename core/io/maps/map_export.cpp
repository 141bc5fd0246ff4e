#include "core/io/maps/map_export.h"

#include "core/io/art/marked_art.h"
#include "core/io/input_error.h"
#include "core/io/maps/map_json.h"
#include "core/io/maps/map_png.h"
#include "core/io/text.h"

namespace tilewave {

std::optional<MapFormat> mapFormatOf(const QString& path) {
    if (path.endsWith(u".json", Qt::CaseInsensitive)) return MapFormat::Json;
    if (path.endsWith(u".png", Qt::CaseInsensitive)) return MapFormat::Png;
    return std::nullopt;
}

void requireExportable(const QStringList& paths, Extent size, const TileArt& art, int scale) {
    for (const QString& path : paths) {
        const std::optional<MapFormat> format = mapFormatOf(path);
        if (!format)
            throw InputError({path}, Text::tr("The name does not say which format to write."),
                             Text::tr("End it with .png or .json."));
        if (format == MapFormat::Png)
            requirePictureFits(path, size, qint64(art.tileSize()) * scale);
        const OutputFile trial(path);
    }
}

void writeMap(OutputFile& file, const MapExport& content, Job& job) {
    if (mapFormatOf(file.path()) == MapFormat::Json) return writeMapJson(file, content.map, job);
    const int cellPixels = content.art->tileSize() * content.scale;
    if (!content.map.errors)
        return writeMapPng(file, content.map.cells, content.art, cellPixels, job);
    const auto art = std::make_shared<MarkedArt>(content.art, content.map.tiles.size());
    TileMap cells = content.map.cells;
    std::ranges::replace(cells.values(), TileId::None, art->unknown);
    for (const Point cell : *content.map.errors) cells.at(cell) = art->error;
    writeMapPng(file, cells, art, cellPixels, job);
}

void exportMap(const QStringList& paths, const MapExport& content, Job& job) {
    requireExportable(paths, content.map.cells.extent(), *content.art, content.scale);
    writeTogether(paths, [&](OutputFile& file) { writeMap(file, content, job); });
}

}  // namespace tilewave
