#include "core/project/tiled_file.h"

#include <QFileInfo>

#include "core/document/binding.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/tileset_splices.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/tiled/wang_rules.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// What an example that is in no file is called. Its paths are relative, so it is said to lie
/// beside its art.
QString examplePathFor(const Scene& scene) {
    return QFileInfo(scene.tilesets.files().value(0))
        .absoluteDir()
        .absoluteFilePath(Text::tr("example") + ".tmx");
}

/// All cells, but for the empty ones round an infinite map.
QRect exampleCellsOf(const Project& project) {
    std::vector<GidCells> layers;
    for (const Layer& layer : project.layers)
        if (layer.gids && project.tiled->file->isInfinite) layers.push_back(*layer.gids);
    const QRect drawn = drawnPartOf(layers);
    return drawn.isEmpty() ? QRect(0, 0, project.size.width, project.size.height) : drawn;
}

/// Takes from the content the properties of tiles whose tilesets have files of their own, and
/// returns those files as they are to be written.
std::map<QString, QByteArray> takeTilesetFiles(TiledContent& content, Job& job) {
    std::map<QString, QByteArray> files;
    TilesetList& tilesets = content.scene.tilesets;
    for (const TilesetChange& change : changesBetween(content.original->scene.tilesets, tilesets)) {
        if (!change.set->hasOwnFile() || change.properties.empty()) continue;
        const Markup file = Markup::read(change.set->home(), job);
        const QByteArray bytes =
            file.bytesWith(tileSplicesOf(file, file.root(), change.properties, file.folder()));
        Tileset::read(Markup(file.path(), bytes, job), job);
        files[file.path()] = bytes;
    }
    for (const TilesetList::Entry& entry : tilesets.entries())
        if (entry.set->hasOwnFile() && !entry.properties.empty())
            tilesets.keep(entry.set).properties.clear();
    return files;
}

/// Rules that were learned from the map's own layers name them, and must follow their new names.
void renameExamples(Project& project, const Project& old) {
    for (const Layer& layer : project.layers) {
        if (!layer.generator || layer.part > 0) continue;
        SourceRequest request = layer.generator->source->request;
        if (!request.tiled.snapshot.isEmpty() ||
            QFileInfo(request.location) != QFileInfo(project.tiled->path()))
            continue;
        for (QString& name : request.tiled.layers) {
            const Layer* was = tiledLayerNamed(old, name);
            const Layer* now = was != nullptr ? project.find(was->id) : nullptr;
            if (now != nullptr && now->fileRow)
                name = project.tiled->file->rows[*now->fileRow].style.name;
        }
        if (request == layer.generator->source->request) continue;
        Source source = *layer.generator->source;
        source.request = request;
        Generator generator = *layer.generator;
        generator.source = std::make_shared<const Source>(std::move(source));
        project.setGenerator(layer.id, std::move(generator));
    }
}

bool isOwnFile(const QString& path, const Project& project) {
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(project.tiled->path());
}

bool hasChangedOnDisk(const QString& path, const Project& project) {
    const TiledLink& link = *project.tiled;
    if (!isOwnFile(path, project)) return false;
    return std::ranges::any_of(
        link.foreign() != nullptr ? link.foreign()->files
                                  : FileBytes{{path, link.file->markup.bytesWith({})}},
        [](const auto& file) {
            return !QFileInfo::exists(file.first) ||
                   openInput(file.first, maxTiledBytes)->readAll() != file.second;
        });
}

/// The map's files as they are to be written, and the names that the content's layers have there.
ForeignMap::Written writtenFilesOf(TiledContent& content, const QString& path, bool isOwn,
                                   Job& job) {
    if (const ForeignMap* foreign = foreignOf(*content.original))
        return foreign->written(content, path, job);
    FileBytes files = takeTilesetFiles(content, job);
    files[QFileInfo(path).absoluteFilePath()] = bytesOfTiledMap(
        content, isOwn ? content.original->markup.syntax() : syntaxOf(path), path, job);
    return {files, {}};
}

}  // namespace

QStringList usualLayersOf(const TiledMap& map, bool withHidden) {
    QStringList names;
    for (const LayerStyle& layer : map.scene.layers)
        if ((layer.isVisible || withHidden) && !layer.isLocked) names << layer.name;
    return names;
}

QByteArray snapshotOf(const Project& project, const Box& box, const QString& path, Job& job) {
    TiledContent content{box.extent, project.tiled->scene, {}, {}, {}};
    const std::vector<LayerStyle> styles = project.effectiveStyles();
    for (std::size_t row = 0; row < styles.size(); ++row)
        if (const auto& gids = project.layers[row].gids)
            content.layers.push_back(
                {{styles[row]}, gids->reframed(box.extent, Point() - box.origin)});
    return bytesOfTiledMap(content, Syntax::Xml, path, job);
}

Source learnedFrom(const Project& project, const std::vector<LayerId>& layers, Job& job,
                   const Region& cells) {
    const TiledLink& link = *project.tiled;
    SourceRequest patterns = requestFor(link.hasFile() ? link.path() : examplePathFor(link.scene));
    patterns.tiled.level = levelOf(*link.file);
    std::shared_ptr<const TiledMap> example = link.file;
    if (cells.hasCells() || !link.hasFile() || hasTiledEdits(project)) {
        const QRect all = exampleCellsOf(project);
        const Box box =
            boundsOf(cells).value_or(Box{{all.x(), all.y()}, {all.width(), all.height()}});
        patterns.tiled.snapshot = snapshotOf(project, box, patterns.location, job);
        example = std::make_shared<const TiledMap>(
            Markup(patterns.location, patterns.tiled.snapshot, job), job);
    }
    // The example has the project's layers of gids, in their order.
    const TiledMap& map = *example;
    QStringList names;
    std::size_t position = map.cells.size();
    for (const Layer& layer : project.layers) {
        if (!layer.gids) continue;
        --position;
        if (std::ranges::count(layers, layer.id) > 0)
            names.prepend(map.scene.layers[position].name);
    }
    patterns.tiled.layers = names;
    for (const LayerId id : layers)
        if (const Layer* layer = project.find(id);
            layer != nullptr && layer->generator &&
            layer->generator->source->kind == SourceKind::Tiled)
            patterns.patterns = layer->generator->source->request.patterns;
    std::vector<SourceRequest> requests(4, patterns);
    if (const QStringList wangSets = wangSetNames(map.scene.tilesets); !wangSets.isEmpty())
        requests[1].tiled.wangSet = wangSets.front();
    requests[2].patterns.size = requests[3].patterns.size = 1;
    requests[3].tiled.layers = (names + map.scene.layerNames()).mid(0, 1);
    requests[3].tiled.emptyIsTile = true;
    for (std::size_t i = 0;; ++i) {
        try {
            return loadSource(requests[i], job, &map);
        } catch (const InputError&) {
            if (i + 1 == requests.size()) throw;
        }
    }
}

Project openTiled(const QString& path, Job& job, const QString& level) {
    const auto file = readMapIfAny({QFileInfo(path).absoluteFilePath(), level}, job);
    if (!file) return Project(loadSource(requestFor(path), job));
    Project project = projectOf(file);
    if (file->cells.empty()) return project;
    std::vector<LayerId> usual;
    for (const QString& name : foreignOf(*file) != nullptr ? layersOfMainPlace(*foreignOf(*file))
                                                           : usualLayersOf(*file, true))
        usual.push_back(tiledLayerNamed(project, name)->id);
    const Generator generator(learnedFrom(project, usual, job));
    rebindRules(project, layersSuiting(project, *generator.source), generator, job);
    return project;
}

TiledContent tiledContentOf(const Project& project) {
    TiledContent content{
        project.size, project.tiled->scene, {}, project.tiled->file, project.tiled->shift};
    for (const Layer& layer : tiledLayersOf(project))
        content.layers.push_back({layer, layer.gids.value_or(GidCells()), layer.objects});
    return content;
}

Syntax syntaxOf(const QString& path) {
    return path.endsWith(u".tmx", Qt::CaseInsensitive) ? Syntax::Xml : Syntax::Json;
}

QString conflictInSaving(const QString& path, const Project& project, Job& job) {
    return hasChangedOnDisk(path, project)
               ? conflictWith(project, readMapFile(requestLike(*project.tiled->file, path), job))
               : QString();
}

SavedTiled saveTiled(const QString& path, const Project& project, Job& job) {
    const TiledMap& before = *project.tiled->file;
    const bool isMerged = hasChangedOnDisk(path, project);
    const Project merged = isMerged ? relinked(project, baseOf(project),
                                               readMapFile(requestLike(before, path), job), job)
                                    : project;
    TiledContent content = tiledContentOf(merged);
    const auto [files, names] = writtenFilesOf(content, path, isOwnFile(path, project), job);
    const bool isForeign = merged.tiled->foreign() != nullptr;
    const Point corner =
        content.original->origin() - (before.isBoundless ? content.shift : Point());
    const QRect frame(corner.x, corner.y, merged.size.width, merged.size.height);
    // What could not be read back is not written.
    const MapRequest readBack{QFileInfo(path).absoluteFilePath(), levelOf(before), names, frame,
                              files};
    if (isForeign) copyBuiltInPictures(content, path);
    std::shared_ptr<const TiledMap> file = readMapFile(readBack, job);

    OutputFiles outputs;
    addFiles(outputs, files, path);
    outputs.commit();
    if (files.size() > 1) file = readMapFile(readBack, job);

    // The file now has the project's layers, and all of their edits.
    Project saved = merged;
    saved.tiled->shift = {};
    if (isForeign) takeRowsOf(saved, file, names);
    for (std::size_t row = 0;
         const Layer& layer : isForeign ? std::vector<Layer>() : tiledLayersOf(merged)) {
        saved.at(layer.id).fileRow = row;
        saved.at(layer.id).style = file->rows[row++].style;
    }
    const auto keptRows = std::ranges::count_if(
        content.layers, [](const LayerNode& layer) { return layer.fileRow.has_value(); });
    saved.tiled->file = file;
    const bool hasLostTileset =
        std::ranges::count(changesBetween(before.scene.tilesets, content.scene.tilesets),
                           TilesetChange::Kind::Removed, &TilesetChange::kind) > 0;
    const bool isContinuous = !isMerged && file->frame == before.frame &&
                              content.shift == Point() && keptRows == std::ssize(before.rows) &&
                              !hasLostTileset && !hasTiledEdits(saved);
    if (!isContinuous)
        saved = relinked(saved, {{file->rows.begin(), file->rows.end()}, frame, {}}, file, job);
    renameExamples(saved, project);
    return {std::move(saved), isMerged, isContinuous};
}

void followSave(Project& version, const Project& saved) {
    for (Project& map : version.setAside) followSave(map, saved);
    if (!version.tiled) return;
    const Project old = version;
    // A version that has the tileset's own properties for a tile must now say so, since the file
    // has others.
    TilesetList& tilesets = version.tiled->scene.tilesets;
    tilesets.avoidGidsOf(saved.tiled->scene.tilesets);
    for (const TilesetList::Entry& entry : saved.tiled->scene.tilesets.entries())
        for (const auto& [id, properties] : entry.properties)
            if (const TilesetList::Entry* own = tilesets.entryFor(*entry.set))
                tilesets.keep(own->set).properties.emplace(id, own->propertiesOf(id));
    version.tiled->file = saved.tiled->file;
    for (Layer& layer : version.layers)
        layer.fileRow = saved.find(layer.id) != nullptr ? saved.at(layer.id).fileRow : std::nullopt;
    renameExamples(version, old);
}

}  // namespace tilewave
