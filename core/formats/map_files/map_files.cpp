#include "core/formats/map_files/map_files.h"

#include "core/formats/godot/godot_scene.h"
#include "core/formats/ldtk/ldtk_level.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

template <typename Map>
std::shared_ptr<const ForeignMap> readAs(const MapRequest& request, Job& job) {
    return std::make_shared<const Map>(request, job);
}

const ForeignFormat* formatNamedBy(const QString& path) {
    for (const ForeignFormat& format : foreignFormats())
        if (format.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) return &format;
    return nullptr;
}

Markup tiledMarkupOf(const MapRequest& request, Job& job) {
    if (!request.level.isEmpty())
        throw InputError({request.path}, Text::tr("A Tiled file has no levels."),
                         Text::tr("Name none."));
    return {request.path, request.bytesOf(request.path, maxTiledBytes), job};
}

}  // namespace

const std::vector<ForeignFormat>& foreignFormats() {
    static const std::vector<ForeignFormat> formats = {
        {{"tscn", "tres"}, "[gd_scene ", readAs<GodotScene>},
        {{"ldtk", "ldtkl"}, "\"jsonVersion\"", readAs<LdtkLevel>}};
    return formats;
}

bool isForeignName(const QString& path) {
    return formatNamedBy(path) != nullptr;
}

bool isMapFileName(const QString& path) {
    return isTiledName(path) || isForeignName(path);
}

std::shared_ptr<const ForeignMap> readForeignMap(const MapRequest& request, Job& job) {
    constexpr qsizetype searched = 1024;
    if (const ForeignFormat* format = formatNamedBy(request.path))
        return format->read(request, job);
    if (!request.path.endsWith(u".json", Qt::CaseInsensitive)) return nullptr;
    const QByteArray start = request.bytesOf(request.path, maxTiledBytes).left(searched);
    for (const ForeignFormat& format : foreignFormats())
        if (start.contains(format.mark)) return format.read(request, job);
    return nullptr;
}

std::shared_ptr<const TiledMap> readMapIfAny(const MapRequest& request, Job& job) {
    if (const auto foreign = readForeignMap(request, job))
        return foreign->isTileset ? nullptr : foreign;
    Markup file = tiledMarkupOf(request, job);
    if (file.root().name != u"map") return nullptr;
    return std::make_shared<const TiledMap>(std::move(file), job, request.reach);
}

std::shared_ptr<const TiledMap> readMapFile(const MapRequest& request, Job& job) {
    auto foreign = readForeignMap(request, job);
    if (!foreign)
        return std::make_shared<const TiledMap>(tiledMarkupOf(request, job), job, request.reach);
    if (foreign->isTileset)
        throw InputError({request.path}, Text::tr("This is a tileset, and has no map."),
                         Text::tr("'tilewave generate' makes one from it."));
    return foreign;
}

MapRequest requestLike(const TiledMap& map, const QString& path) {
    MapRequest request{path, levelOf(map), {}, map.frame};
    for (const TiledMap::Row& row : map.rows) request.layers << row.style.name;
    return request;
}

QString levelOf(const TiledMap& map) {
    return foreignOf(map) != nullptr ? foreignOf(map)->level : QString();
}

}  // namespace tilewave
