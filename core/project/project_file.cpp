#include "core/project/project_file.h"

#include <QFileInfo>

#include "core/document/arrange.h"
#include "core/files/built_in_files.h"
#include "core/files/input_error.h"
#include "core/files/json_text.h"
#include "core/project/built_in_projects.h"
#include "core/project/migration.h"
#include "core/project/stored_far_edits.h"
#include "core/project/stored_generator.h"
#include "core/project/stored_layer.h"
#include "core/project/stored_tiled.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

constexpr int projectVersion = 4;

/// Writes the items as a JSON list of objects, whose members `writeMembers(item)` writes.
template <typename Items, typename WriteMembers>
void writeObjects(OutputFile& file, const char* key, const Items& items,
                  const WriteMembers& writeMembers) {
    file.write(",\n " + jsonSections({{key, "["}}));
    for (const auto& item : items) {
        file.write(&item == items.data() ? "\n {" : ",\n {");
        writeMembers(item);
        file.write("}");
    }
    file.write("]");
}

void writeMapMembers(OutputFile& file, const Project& map, const QDir& folder, Job& job) {
    JsonMembers members = {{"width", std::to_string(map.size.width)},
                           {"height", std::to_string(map.size.height)}};
    if (map.size.depth > 1) members.emplace_back("depth", std::to_string(map.size.depth));
    if (map.tiled) members.emplace_back("tiled", "");
    file.write(jsonSections(members));
    if (map.tiled) copyBuiltInFiles(map.tiled->scene.tilesets.files(), folder);
    for (const Layer& layer : map.layers)
        if (layer.generator) copyBuiltInFiles(layer.generator->source->files, folder);
    if (map.tiled) writeStoredTiled(file, map, folder, job);

    std::vector<Layer> owners;  // the first layer to have each generator
    writeObjects(file, "layers", map.layers, [&](const Layer& layer) {
        JsonMembers own = storedNodeOf(layer);
        if (layer.fileRow) own.emplace_back("row", std::to_string(*layer.fileRow));
        if (layer.gids) own.emplace_back("part", std::to_string(layer.part));
        if (layer.objects) own.emplace_back("objects", jsonFlag(true));
        if (layer.generator) {
            const auto number =
                std::ranges::find(owners, layer.generator, &Layer::generator) - owners.begin();
            if (number == std::ssize(owners)) owners.push_back(layer);
            own.emplace_back("generator", std::to_string(number));
        }
        std::ranges::move(storedFarEditsOf(layer), std::back_inserter(own));
        const std::string object = jsonObject(own);
        file.write(object.substr(1, object.size() - 2) + (layer.land ? ",\n " : ""));
        if (layer.land) writeLand(file, *layer.land, folder, job);
    });
    writeObjects(file, "generators", owners, [&](const Layer& layer) {
        Generator generator = *layer.generator;
        if (layer.gids) generator.setDrawnMap({});  // the Tiled map and its edits have the cells
        writeGenerator(file, generator, folder, job);
    });
}

Layer readLayer(const JsonField& field, const Project& map, bool isTiled,
                const std::vector<std::shared_ptr<const Generator>>& generators, const QDir& folder,
                Job& job) {
    Layer layer{readStoredNode(field)};
    readStoredFarEdits(field, layer);
    if (field[u"generator"].exists() && layer.hasTiles())
        layer.generator = generators[field[u"generator"].integer(0, int(generators.size()) - 1)];
    if (isTiled && layer.hasTiles() && field[u"part"].exists()) {
        layer.gids = GidCells(map.size);
        layer.part = field[u"part"].integer(0, mostLayers);
    } else if (layer.hasTiles() && !layer.generator) {
        layer.land = readLand(field, folder, job);
    }
    if (isTiled && layer.kind == LayerKind::Other && field[u"objects"].exists())
        layer.objects.emplace();
    if (isTiled && (layer.gids || !layer.hasTiles()) && field[u"row"].exists())
        layer.fileRow = field[u"row"].integer(0, INT_MAX);
    if ((layer.land && layer.land->cells.extent() != map.size) ||
        (layer.generator && layer.generator->settings.size != map.size))
        field.reject(Text::tr("of the size that \"width\" and \"height\" give"));
    const auto shares = [&](const Layer& other) {
        return layer.generator && other.generator == layer.generator &&
               (!layer.gids || !other.gids);
    };
    if (std::ranges::any_of(map.layers, shares))
        field[u"generator"].reject(Text::tr("one that no other layer has"));
    return layer;
}

Project readMap(const JsonField& object, const QDir& folder, Job& job) {
    Project map;
    map.size = readSize(object);
    const std::vector<JsonField> layers = object[u"layers"].items();
    if (layers.size() > mostLayers)
        object[u"layers"].reject(Text::tr("a list of at most %1").arg(Text::count(mostLayers)));
    std::vector<std::shared_ptr<const Generator>> generators;
    for (const JsonField& generator : object[u"generators"].items())
        generators.push_back(
            std::make_shared<const Generator>(readGenerator(generator, folder, job)));
    const JsonField tiled = object[u"tiled"];
    for (const JsonField& layer : layers)
        map.layers.push_back(readLayer(layer, map, tiled.exists(), generators, folder, job));
    keepToTree(map.layers);
    const bool has3d = map.size.depth > 1 || std::ranges::any_of(generators, [](const auto& each) {
                           return each->model->is3d();
                       });
    if (has3d && (!map.is3d() || tiled.exists()))
        object[u"layers"].reject(Text::tr("one generated layer, since the map is 3D"));
    if (tiled.exists()) return readStoredTiled(std::move(map), tiled, folder, job);
    if (std::ranges::none_of(map.layers, &Layer::hasTiles))
        object[u"layers"].reject(Text::tr("a list with a tile layer"));
    return map;
}

}  // namespace

bool isProjectName(const QString& path) {
    return path.endsWith(u".tilewave", Qt::CaseInsensitive);
}

bool isProjectLocation(const QString& location) {
    return isProjectName(location) || builtInProjectNames().contains(location);
}

void writeProject(OutputFile& file, const Project& project, Job& job) {
    const QDir folder = QFileInfo(file.path()).absoluteDir();
    file.write('{' +
               jsonSections({{"format", jsonString("tilewave-project")},
                             {"version", std::to_string(projectVersion)}}) +
               ",\n ");
    writeMapMembers(file, project, folder, job);
    writeObjects(file, "setAside", project.setAside,
                 [&](const Project& map) { writeMapMembers(file, map, folder, job); });
    file.write("}\n");
}

void saveProject(const QString& path, const Project& project, Job& job) {
    OutputFile file(path);
    writeProject(file, project, job);
    file.commit();
}

Project loadProject(const QString& path, Job& job, const std::optional<FileMove>& move) {
    if (builtInProjectNames().contains(path)) return builtInProject(path, job);
    JsonField root = JsonField::read(path);
    root.requireFormat("tilewave-project", projectVersion);
    const QDir folder = QFileInfo(path).absoluteDir();
    if (move)
        root = root.withTexts({"location", "moreExamples"}, [&](const QString& stored) {
            const QString was = QDir::cleanPath(folder.absoluteFilePath(stored));
            const QString now = followedPath(was, *move);
            return now == was ? stored : now;
        });
    if (!root[u"version"].equals(projectVersion)) return migratedProject(root, folder, job);
    Project project = readMap(root, folder, job);
    for (const JsonField& map : root[u"setAside"].items())
        project.setAside.push_back(readMap(map, folder, job));
    return project;
}

Generator loadGenerator(const QString& path, Job& job) {
    Project project = loadProject(path, job);
    const LayerId id = requireGenerated(project, path);
    return *project.at(id).generator;
}

}  // namespace tilewave
