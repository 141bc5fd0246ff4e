#include "core/project/tiled_file.h"

#include <QFileInfo>

#include "core/document/binding.h"
#include "core/document/tiled_link.h"
#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/tiled/wang_rules.h"

namespace tilewave {

namespace {

/// Rules that were learned from the map's own layers name them, and must follow their new names.
void renameExamples(Project& project, const Project& old) {
    for (const Layer& layer : project.layers) {
        if (!layer.generator || layer.part > 0) continue;
        SourceRequest request = layer.generator->source->request;
        if (QFileInfo(request.location) != QFileInfo(project.tiled->path())) continue;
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

}  // namespace

QStringList usualLayersOf(const TiledMap& map, bool withHidden) {
    QStringList names;
    for (const LayerStyle& layer : map.scene.layers)
        if ((layer.isVisible || withHidden) && !layer.isLocked) names << layer.name;
    return names;
}

Source learnedFrom(const Project& project, const std::vector<LayerId>& layers, Job& job) {
    const TiledMap& map = *project.tiled->file;
    QStringList names;
    for (const Layer& layer : project.layers)
        if (layer.gids && layer.fileRow && std::ranges::count(layers, layer.id) > 0)
            names.prepend(map.rows[*layer.fileRow].style.name);
    SourceRequest patterns = requestFor(project.tiled->path());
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
    requests[3].tiled = {.layers = (names + map.scene.layerNames()).mid(0, 1), .emptyIsTile = true};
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
        content.layers.push_back({layer, layer.gids.value_or(GidCells())});
    return content;
}

Syntax syntaxOf(const QString& path) {
    return path.endsWith(u".tmx", Qt::CaseInsensitive) ? Syntax::Xml : Syntax::Json;
}

SavedTiled saveTiled(const QString& path, const Project& project, Job& job) {
    const TiledMap& before = *project.tiled->file;
    const bool isOwnFile =
        QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(project.tiled->path());
    const bool isMerged =
        isOwnFile && openInput(path, maxTiledBytes)->readAll() != before.markup.bytesWith({});
    const Project merged =
        isMerged ? relinked(project, baseOf(project), readTiledMap(path, job, before.frame), job)
                 : project;
    const TiledContent content = tiledContentOf(merged);
    const QByteArray bytes = bytesOfTiledMap(
        content, isOwnFile ? content.original->markup.syntax() : syntaxOf(path), path, job);
    // What could not be read back is not written.
    const auto file = std::make_shared<const TiledMap>(
        Markup(QFileInfo(path).absoluteFilePath(), bytes, job), job, content.original->frame);
    writeTogether({path}, [&](OutputFile& output) { output.write(bytes.toStdString()); });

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
    const bool isContinuous =
        !isMerged && file->frame == before.frame && content.shift == Point() &&
        keptRows == std::ssize(before.rows) &&
        file->scene.tilesets.entries().size() == before.scene.tilesets.entries().size();
    if (isContinuous)
        saved.tiled->file = file;
    else
        saved = relinked(saved, {{file->rows.begin(), file->rows.end()}, frame, {}}, file, job);
    renameExamples(saved, project);
    return {std::move(saved), isMerged, isContinuous};
}

void followSave(Project& version, const Project& saved) {
    for (Project& map : version.setAside) followSave(map, saved);
    if (!version.tiled) return;
    const Project old = version;
    version.tiled->file = saved.tiled->file;
    for (Layer& layer : version.layers)
        layer.fileRow = saved.find(layer.id) != nullptr ? saved.at(layer.id).fileRow : std::nullopt;
    renameExamples(version, old);
}

}  // namespace tilewave
