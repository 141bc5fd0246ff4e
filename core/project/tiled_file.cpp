#include "core/project/tiled_file.h"

#include <QFileInfo>

#include "core/document/binding.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/files/input_file.h"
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
    return isOwnFile(path, project) &&
           openInput(path, maxTiledBytes)->readAll() != project.tiled->file->markup.bytesWith({});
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
    std::size_t position = map.layers.size();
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

Project openTiled(const QString& path, Job& job) {
    Markup file = Markup::read(QFileInfo(path).absoluteFilePath(), job);
    if (file.root().name != u"map") return Project(loadSource(requestFor(path), job));
    Project project = projectOf(std::make_shared<const TiledMap>(std::move(file), job));
    if (project.tiled->file->layers.empty()) return project;
    std::vector<LayerId> usual;
    for (const QString& name : usualLayersOf(*project.tiled->file, true))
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
               ? conflictWith(project, readTiledMap(path, job, project.tiled->file->frame))
               : QString();
}

SavedTiled saveTiled(const QString& path, const Project& project, Job& job) {
    const TiledMap& before = *project.tiled->file;
    const bool isMerged = hasChangedOnDisk(path, project);
    const Project merged =
        isMerged ? relinked(project, baseOf(project), readTiledMap(path, job, before.frame), job)
                 : project;
    TiledContent content = tiledContentOf(merged);
    std::map<QString, QByteArray> files = takeTilesetFiles(content, job);
    const QByteArray bytes = bytesOfTiledMap(
        content, isOwnFile(path, project) ? content.original->markup.syntax() : syntaxOf(path),
        path, job);
    // What could not be read back is not written.
    const auto readBack = [&] {
        return std::make_shared<const TiledMap>(
            Markup(QFileInfo(path).absoluteFilePath(), bytes, job), job, content.original->frame);
    };
    std::shared_ptr<const TiledMap> file = readBack();
    files[path] = bytes;
    OutputFiles outputs;
    for (const auto& [name, text] : files) outputs.add(name).write(text.toStdString());
    outputs.commit();
    if (files.size() > 1) file = readBack();

    // The file now has the project's layers in their order, and all of their edits.
    Project saved = merged;
    saved.tiled->shift = {};
    std::size_t row = 0;
    for (const Layer& layer : tiledLayersOf(merged)) {
        saved.at(layer.id).fileRow = row;
        saved.at(layer.id).style = file->rows[row++].style;
    }
    const QRect frame(content.original->frame.topLeft(),
                      QSize(merged.size.width, merged.size.height));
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
