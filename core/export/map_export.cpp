#include "core/export/map_export.h"

#include "core/export/map_png.h"
#include "core/export/map_tiled.h"
#include "core/files/input_error.h"
#include "core/formats/map_json/map_json.h"
#include "core/render/marked_art.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

bool isTiledFormat(MapFormat format) {
    return format == MapFormat::Tmx || format == MapFormat::Tmj;
}

void writeMap3d(OutputFile& file, MapFormat format, const MapExport& content, Job& job) {
    const Art3d& art = *content.shapes;
    if (format == MapFormat::Csv) return writePlacements(file, content.map, art, job);
    if (format == MapFormat::Vox) return writeMapVox(file, content.map.cells, art, job);
    if (format == MapFormat::Png)
        return writePng3d(file, content.map.cells, art, content.shot, content.scale, job);
    writeMapGltf(file, content.map, art, format == MapFormat::Glb, job);
}

}  // namespace

std::optional<MapFormat> mapFormatOf(const QString& path) {
    const qsizetype format =
        QStringList{"json", "png", "csv", "tmx", "tmj", "gltf", "glb", "vox"}.indexOf(
            QFileInfo(path).suffix().toLower());
    return format < 0 ? std::nullopt : std::optional(MapFormat(format));
}

void requireExportable(const QStringList& paths, Extent size, const TileArt& art, int scale,
                       const Art3d* shapes) {
    for (const QString& path : paths) {
        const std::optional<MapFormat> format = mapFormatOf(path);
        if (!format)
            throw InputError({path}, Text::tr("The name does not say which format to write."),
                             Text::tr("End it with one of %1.")
                                 .arg(".png, .json, .csv, .tmx, .tmj, .gltf, .glb, .vox"));
        if (format >= MapFormat::Gltf && shapes == nullptr)
            throw InputError(
                {path}, Text::tr("That format is for 3D maps, and this one is flat."),
                Text::tr("End it with one of %1.").arg(".png, .json, .csv, .tmx, .tmj"));
        if (isTiledFormat(*format) && shapes != nullptr)
            throw InputError(
                {path}, Text::tr("That format is for flat maps, and this one is 3D."),
                Text::tr("End it with one of %1.").arg(".glb, .gltf, .vox, .json, .csv, .png"));
        if (format == MapFormat::Vox) requireVoxFits(path, size, *shapes);
        if (format == MapFormat::Png && shapes == nullptr)
            requirePictureFits(path, size,
                               qint64(art.tileSize() * std::max(1.0, art.aspect())) * scale);
        if (isTiledFormat(*format)) requirePictureFits(path, {}, qint64(art.tileSize()) * scale);
        const OutputFile trial(path);
    }
}

void writeMap(OutputFiles& files, const QString& path, const MapExport& content, Job& job) {
    const MapFormat format = *mapFormatOf(path);
    if (isTiledFormat(format))
        return writeMapTiled(files, path, format == MapFormat::Tmx ? Syntax::Xml : Syntax::Json,
                             content, job);
    OutputFile& file = files.add(path);
    if (format == MapFormat::Json) return writeMapJson(file, content.map, job);
    if (content.shapes) return writeMap3d(file, format, content, job);
    if (format == MapFormat::Csv) return writeMapCsv(file, content.map.cells, job);
    const int cellPixels = content.art->tileSize() * content.scale;
    if (!content.map.errors)
        return writeMapPng(file, content.map.cells, content.art, cellPixels, job);
    const auto art = std::make_shared<MarkedArt>(content.art, content.map.tiles.size());
    TileMap cells = content.map.cells;
    std::ranges::replace(cells.values(), TileId::None, art->unknown);
    for (const Point cell : *content.map.errors) cells.at(cell) = art->error;
    writeMapPng(file, cells, art, cellPixels, job);
}

}  // namespace tilewave
