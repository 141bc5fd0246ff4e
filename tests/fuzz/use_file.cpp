#include "tests/fuzz/use_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <tilewave/runtime.h>

#include "core/document/drawing.h"
#include "core/engine/generation/generation.h"
#include "core/explain/findings.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/map_json/map_json.h"
#include "core/formats/tiled/tiled_writer.h"
#include "core/project/project_file.h"
#include "core/project/tiled_file.h"
#include "core/runtime/compiled_rules.h"
#include "core/sources/kit/socket_proposal.h"
#include "core/sources/loading/load_source.h"

namespace tilewave::test {
namespace {

QByteArray useRules(const Model& model, Settings settings, Job& job) {
    constexpr std::size_t fewStates = 300;
    settings.resize({std::min(settings.size.width, 9), std::min(settings.size.height, 9),
                     std::min(settings.size.depth, 3)});
    settings.budget = 200;
    QByteArray content = QByteArray::fromStdString(encodeRules(model, settings));
    if (model.rules.stateCount() > fewStates || !canFill(model, settings.size)) return content;
    findingsOn(model, job);
    const TileMap map = generate(model, settings, job).map;
    return content.append(reinterpret_cast<const char*>(map.values().data()),
                          qsizetype(map.values().size_bytes()));
}

QByteArray useGenerator(const Generator& generator, Job& job) {
    const TileId last = tileAt(generator.model->tiles.size() - 1);
    return useRules(*generator.model, generator.settings, job) +
           bytesOf(generator.art()->draw(last, 0, 8));
}

void useTiledMap(const Project& project, Job& job) {
    TiledContent content = tiledContentOf(project);
    for (TiledLayer& layer : content.layers) layer.cells.set(Point() - project.tiled->origin(), 0);
    if (const ForeignMap* foreign = project.tiled->foreign()) {
        // Growing the map has every layer written again, and LDtk's rules run.
        Project grown = project;
        grown.reframe({project.size.width + 1, project.size.height}, {1, 0});
        for (const TiledContent& each : {content, tiledContentOf(grown)})
            foreign->written(each, project.tiled->path(), job);
        return;
    }
    for (const Syntax syntax : {Syntax::Xml, Syntax::Json})
        bytesOfTiledMap(content, syntax, project.tiled->path(), job);
}

QByteArray useProject(const Project& project, Job& job) {
    constexpr std::size_t fewCells = 1 << 20;
    QByteArray content;
    for (const Layer& layer : project.layers)
        if (layer.generator && layer.part == 0) content += useGenerator(*layer.generator, job);
    if (project.tiled) useTiledMap(project, job);
    // A drawing holds a copy of every layer's cells, unless they are gids.
    const auto skipLarge = [&](const Layer& layer, DrawnLayer& drawn) {
        if (layer.gids || project.size.cellCount() <= fewCells) return false;
        drawn.gidAt = [](Point) { return Gid(); };
        return true;
    };
    if (!project.is3d())
        content += bytesOf(MapRenderer(drawingOf(project, skipLarge), 8).render({0, 0, 32, 32}));
    for (const Project& map : project.setAside) content += useProject(map, job);
    return content;
}

QByteArray useModel(const QString& path, const Job& job) {
    constexpr std::size_t few = 1000;
    const auto set = std::make_shared<ShapeSet>(ShapeSet{.shapes = {ModelReader(job).read(path)}});
    const Shape& shape = set->shapes.front();
    if (triangleCount(shape.mesh) > few || shape.voxels.values().size() > few)
        return QByteArray::number(triangleCount(shape.mesh));
    proposeSockets(*set, 1, job);
    proposeRimSockets(*set, 1, job);
    symmetriesOf(shape, *set);
    return bytesOf(Art3d(set, {{shape.name}}).portrait(tileAt(0), 16));
}

QByteArray contentIn(const QString& path, Job& job) {
    if (isProjectName(path)) return useProject(loadProject(path, job), job);
    if (isLessonName(path)) return useGenerator(loadLesson(path, job).generator, job);
    if (isModelName(path)) return useModel(path, job);
    if (path.endsWith(u".json", Qt::CaseInsensitive))
        return QByteArray::fromStdString(mapCellsText(readMapJson(path)));
    if (isMapFileName(path)) return useProject(openTiled(path, job), job);
    if (!path.endsWith(u".twrules", Qt::CaseInsensitive))
        return useGenerator(Generator(loadSource(requestFor(path), job)), job);
    const QByteArray bytes = openInput(path, maxCompiledBytes)->readAll();
    const CompiledRules rules = decodeRules(std::as_bytes(std::span(bytes)));
    return useRules(rules.model, rules.settings, job);
}

}  // namespace

QString useFile(const QString& path) {
    try {
        Job job(1);
        return "read " +
               QCryptographicHash::hash(contentIn(path, job), QCryptographicHash::Md5).toHex();
    } catch (const InputError& error) {
        return error.message();
    } catch (const runtime::Error& error) {
        return error.what();
    }
}

}  // namespace tilewave::test
