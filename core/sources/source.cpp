#include "core/sources/source.h"

#include "core/files/input_file.h"
#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/render/art/swapped_art.h"
#include "core/sources/built_in/built_in_sources.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/kit.h"
#include "core/sources/mxgmn/xml_tileset.h"
#include "core/sources/samples/sample.h"
#include "core/sources/samples/vox_example.h"
#include "core/sources/sheets/recipe_source.h"
#include "core/sources/tiled/tiled_source.h"
#include "core/sources/town/town.h"
#include "core/sources/wfc/wfc_file.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

Source loadByKind(const SourceRequest& request, Job& job, const TiledMap* read) {
    switch (kindOfSource(request)) {
    case SourceKind::Tileset: return loadXmlTileset(request, job);
    case SourceKind::Sample: return loadSample(request, job);
    case SourceKind::Wfc: return loadWfc(request, job);
    case SourceKind::Recipe: return loadRecipe(request, job);
    case SourceKind::Ladder: return loadLadder(request);
    case SourceKind::Tiled: return loadTiled(request, job, read);
    case SourceKind::Kit:
        return request.location == townName ? loadTown(request, job) : loadKitFolder(request, job);
    case SourceKind::VoxExample: return loadVoxExample(request, job);
    case SourceKind::BuiltIn: break;
    }
    return loadBuiltIn(request.location);
}

}  // namespace

const WangSet* Source::wangSet() const {
    return palette && palette->wangSet && !model.wangIds.empty() ? &*palette->wangSet : nullptr;
}

SourceRequest requestFor(const QString& location) {
    if (location == townName ||
        (!builtInNames().contains(location) && !modelsIn(location).isEmpty()))
        return {.location = location, .kit = KitRecipe()};
    if (isTiledName(location)) return {location, {}, {2}};
    if (builtInSample(location).isNull()) return {location};
    return {location, {}, {3, 8, true}};
}

SourceRequest relocated(SourceRequest request, const QString& from, const QString& to) {
    const auto follow = [&](QString& path) {
        const QString beside = QDir::cleanPath(
            QFileInfo(to).dir().filePath(QFileInfo(from).dir().relativeFilePath(path)));
        if (path == from)
            path = to;
        else if (!QFileInfo::exists(path) && QFileInfo::exists(beside))
            path = beside;
    };
    std::ranges::for_each(request.pictures, follow);
    std::ranges::for_each(request.tiled.moreExamples, follow);
    if (request.recipe) std::ranges::for_each(request.recipe->sheets, follow, &SheetCut::path);
    if (request.ladder.empty() && !builtInNames().contains(request.location))
        follow(request.location);
    return request;
}

SourceKind kindOfSource(const SourceRequest& request) {
    const QString& location = request.location;
    if (request.recipe) return SourceKind::Recipe;
    if (!request.ladder.empty()) return SourceKind::Ladder;
    if (request.kit || location == townName) return SourceKind::Kit;
    if (builtInNames().contains(location))
        return builtInSample(location).isNull() ? SourceKind::BuiltIn : SourceKind::Sample;
    if (location.endsWith(u".xml", Qt::CaseInsensitive)) return SourceKind::Tileset;
    if (location.endsWith(u".wfc", Qt::CaseInsensitive)) return SourceKind::Wfc;
    if (isTiledName(location)) return SourceKind::Tiled;
    if (isPictureName(location)) return SourceKind::Sample;
    if (isVoxName(location)) return SourceKind::VoxExample;
    if (isModelName(location))
        throw InputError({location}, Text::tr("This is one module, and rules come from a kit."),
                         Text::tr("Name the folder that it is in."));
    throw InputError(
        {location}, Text::tr("Tilewave cannot take rules from this."),
        Text::tr("Name a .tilewave project, a Tiled map or tileset, an .xml or .wfc "
                 "tileset, a picture, a "
                 "folder of pictures or of 3D modules, a .vox example, or a built-in source (%1).")
            .arg(builtInNames().join(u", ")));
}

Source loadSource(const SourceRequest& request, Job& job, const TiledMap* read) {
    Source source = loadByKind(request, job, read);
    source.request = request;
    if (source.shapes && source.kind != SourceKind::VoxExample) applyBoundary(source);
    if (!request.pictures.isEmpty()) {
        source.art = std::make_shared<SwappedArt>(source.art, source.model.tiles, request.pictures);
        source.palette.reset();
    }
    if (source.kind != SourceKind::Ladder && !builtInNames().contains(request.location))
        source.files << request.location;
    source.files << request.pictures.values();
    source.files.removeAll({});
    source.files.removeDuplicates();
    source.stamp = newestOf(source.files);
    return source;
}

QDateTime newestOf(const QStringList& files) {
    QDateTime newest;
    for (const QString& path : files) newest = std::max(newest, QFileInfo(path).lastModified());
    return newest;
}

}  // namespace tilewave
