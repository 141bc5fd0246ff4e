#include "core/io/maps/map_export.h"

#include <deque>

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

void exportMap(const QStringList& paths, const MapExport& content, Job& job) {
    requireExportable(paths, content.map.cells.extent(), *content.art, content.scale);
    std::deque<OutputFile> files;
    for (const QString& path : paths) {
        OutputFile& file = files.emplace_back(path);
        if (mapFormatOf(path) == MapFormat::Json)
            writeMapJson(file, content.map, job);
        else
            writeMapPng(file, content.map.cells, content.art,
                        content.art->tileSize() * content.scale, job);
        file.flush();
    }
    for (OutputFile& file : files) file.commit();
}

}  // namespace tilewave
