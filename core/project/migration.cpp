#include "core/project/migration.h"

#include <QMap>

#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/document/setting_options.h"
#include "core/project/stored_generator.h"
#include "core/project/stored_layer.h"
#include "core/project/stored_tiled.h"

namespace tilewave {

namespace {

/// The generator with only those settings that a level's edits used.
Generator forLevel(Generator generator) {
    generator.settings = settingsForFill(generator.settings);
    generator.settings.size = generator.source->defaults.size;
    generator.map = {};
    return generator;
}

Project levelOf(const JsonField& field, const Generator& generator, const QDir& folder, Job& job) {
    Project level = readStoredLevel(field, folder, job);
    std::vector<LayerId> targets;
    for (const JsonField& name : field[u"targets"].items())
        if (const Layer* layer = tiledLayerNamed(level, name.text())) targets.push_back(layer->id);
    rebindRules(level, targets.empty() ? layersSuiting(level, *generator.source) : targets,
                forLevel(generator), job);
    // A level could hold rules that did not suit it, since they were the generated map's too.
    for (const Layer& layer : level.layers)
        if (layer.binding && !layer.binding->problem.isEmpty() &&
            generator.source->missingArt.isEmpty())
            dropRules(level, layer.id);
    return level;
}

}  // namespace

Project migratedProject(const JsonField& root, const QDir& folder, Job& job) {
    Generator generator = readGenerator(root, folder, job);
    readStoredOptions(root, generator.settings);  // the feature size stood outside "settings"
    const QStringList modes = {"terrain", "land", "level"};
    const QString mode = modes[root[u"mode"].oneOf(modes)];
    const Land land = readLand(root, folder, job);

    QMap<QString, Project> parts;
    if (root[u"level"].exists() || mode == u"level")
        parts["level"] = levelOf(root[u"level"], generator, folder, job);
    const bool levelHasAll = parts.contains("level") && generator == forLevel(generator) &&
                             std::ranges::any_of(parts["level"].layers, [](const Layer& layer) {
                                 return layer.generator != nullptr;
                             });
    if (mode == u"terrain" || !levelHasAll) parts["terrain"] = Project(generator);
    if (mode == u"land" || land.cells != Region(blankLandSize) || land.tiles->sheet)
        parts["land"] = Project(landLayer(land.cells, *land.tiles));

    Project project = parts.take(mode);
    project.setAside = {parts.begin(), parts.end()};
    return project;
}

}  // namespace tilewave
