#include "core/sources/loading/load_source.h"

#include <algorithm>

#include <QDir>

#include "core/files/input_file.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/render/art/swapped_art.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/kit.h"
#include "core/sources/loading/source_grid.h"
#include "core/sources/loading/source_types.h"
#include "core/sources/samples/sample.h"
#include "core/sources/tiled/tiled_source.h"
#include "core/sources/town/town.h"
#include "core/text/likeness_wording.h"

namespace tilewave {

namespace {

/// A folder that has only folders of modules counts too, so that its error names them.
bool isMeantAsKit(const QString& folder) {
    return !modelsIn(folder).isEmpty() ||
           (!kitsIn(folder).isEmpty() &&
            std::ranges::none_of(QDir(folder).entryList(QDir::Files), isPictureName));
}

}  // namespace

SourceRequest requestFor(const QString& location) {
    if (location == townName || (!builtInNames().contains(location) && isMeantAsKit(location)))
        return {.location = location, .kit = KitRecipe()};
    if (isMapFileName(location)) return {location, {}, {byPatches}};
    if (builtInSample(location).isNull()) return {location};
    return {location, {}, {3, 8, true}};
}

bool locationIsPath(const SourceRequest& request) {
    return request.ladder.empty() && !builtInNames().contains(request.location);
}

SourceRequest relocated(SourceRequest request, const QString& from, const QString& to) {
    const auto follow = [&](QString& path) { path = followedPath(path, {from, to}); };
    std::ranges::for_each(request.pictures, follow);
    std::ranges::for_each(request.tiled.moreExamples, follow);
    if (request.recipe) std::ranges::for_each(request.recipe->sheets, follow, &SheetCut::path);
    if (locationIsPath(request)) follow(request.location);
    return request;
}

SourceKind kindOfSource(const SourceRequest& request) {
    return sourceTypeOf(request).kind;
}

Source loadSource(const SourceRequest& request, Job& job, const TiledMap* read) {
    const SourceType type = sourceTypeOf(request);
    Source source = read != nullptr && type.kind == SourceKind::Tiled
                        ? loadTiled(request, job, read)
                        : type.load(request, job);
    source.kind = type.kind;
    source.request = request;
    if (source.model.example.isForPatches)
        if (const QString advice = adviceOnSize(*source.model.example); !advice.isEmpty())
            source.warnings << Place{request.location}.text() + ": " + advice;
    if (source.shapes && source.kind != SourceKind::VoxExample) applyBoundary(source);
    applyGrid(source);
    if (!request.pictures.isEmpty()) {
        source.art = std::make_shared<SwappedArt>(source.art, source.model.tiles, request.pictures);
        source.palette.reset();
    }
    if (locationIsPath(request)) source.files << request.location;
    source.files << request.pictures.values();
    source.files.removeAll({});
    source.files.removeDuplicates();
    source.stamp = newestOf(source.files);
    return source;
}

Source loadBuiltIn(const QString& name) {
    Job job;
    return loadSource(requestFor(name), job);
}

}  // namespace tilewave
