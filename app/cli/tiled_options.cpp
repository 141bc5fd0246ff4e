#include "app/cli/tiled_options.h"

#include "app/cli/command.h"
#include "app/cli/guide_options.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/document/binding.h"
#include "core/document/setting_options.h"
#include "core/document/tiled_link.h"
#include "core/files/input_guard.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"

namespace tilewave::cli {

QList<QCommandLineOption> tiledOptions() {
    return {
        {"wang-set",
         Text::tr("Maps and tilesets: take the rules from the Wang set or terrain set that has "
                  "this name, or a terrain of this name. The default for a tileset is its first."),
         "name"},
        {"layer",
         Text::tr("Maps: use this tile layer, which in Godot is a node's path. Repeat it to learn "
                  "layers together. The default is "
                  "all of them, or under --pattern those that are visible. fill leaves out locked "
                  "ones."),
         "name"},
        levelOption(),
        {"from-level",
         Text::tr("With --from: learn from this level. The default is --level of the same file, or "
                  "else the first."),
         "name"}};
}

QCommandLineOption levelOption() {
    return {
        "level",
        Text::tr("LDtk: use this level, and not the first. Godot: use the layers on this grid."),
        "name"};
}

std::shared_ptr<const TiledMap> mapToEdit(const QCommandLineParser& parser, const QString& path,
                                          Job& job, const QRect& reach) {
    const QStringList layers =
        parser.optionNames().contains("layer") ? parser.values("layer") : QStringList();
    auto map = readMapFile({path, parser.value("level"), layers, reach}, job);
    if (const ForeignMap* foreign = foreignOf(*map))
        for (const auto& [file, bytes] : foreign->files) InputGuard::allow(file);
    return map;
}

void applyTiledOptions(const QCommandLineParser& parser, SourceRequest& request) {
    const QStringList from =
        parser.optionNames().contains("from") ? parser.values("from") : QStringList();
    if (kindOfSource(request) != SourceKind::Tiled) {
        // With --from there is also a map, whose layers may be meant.
        if (parser.isSet("wang-set") || parser.isSet("from-level") || from.size() > 1 ||
            ((parser.isSet("layer") || parser.isSet("level")) && from.isEmpty()))
            throw UsageError(Text::tr("--wang-set, --layer, --level and a second --from are for "
                                      "the files of Tiled, Godot and LDtk, and %1 is not one.")
                                 .arg(request.location));
        return;
    }
    TiledChoice& choice = request.tiled;
    const bool isOwnMap = from.isEmpty() || QFileInfo(from.front()) ==
                                                QFileInfo(parser.positionalArguments().value(0));
    if (parser.isSet("level") && isOwnMap) choice.level = parser.value("level");
    if (parser.isSet("from-level")) choice.level = parser.value("from-level");
    if (parser.isSet("wang-set")) choice.wangSet = parser.value("wang-set");
    if (parser.isSet("layer")) choice.layers = parser.values("layer");
    choice.moreExamples << from.mid(1) << parser.values("example");
    choice.emptyIsTile = choice.emptyIsTile || parser.isSet("empty-tile");
    if (!choice.wangSet && !QStringList{"tsx", "tsj", "tres"}.contains(
                               QFileInfo(request.location).suffix(), Qt::CaseInsensitive))
        return;
    for (const QString option : {"pattern", "symmetry", "wrap-input", "keep-edges", "example"})
        if (parser.isSet(option))
            throw UsageError(
                Text::tr("--%1 is for examples, and these rules are a Wang set.").arg(option));
}

Generator generatorForFill(const QCommandLineParser& parser, const QString& path, Locked locked) {
    const QString location = parser.values("from").value(0, path);
    QStringList unlocked;
    if (locked == Locked::Kept && QFileInfo(location) == QFileInfo(path) &&
        !parser.isSet("layer") && !parser.isSet("wang-set") && !parser.isSet("from-level"))
        unlocked = withProgress(Text::tr("Reading %1").arg(path), [&](Job& job) {
            return usualLayersOf(*mapToEdit(parser, path, job), wantsPatches(parser));
        });
    Generator generator = workLayerFrom(parser, location, unlocked).generator();
    generator.settings = settingsForFill(generator.settings);
    generator.setSolvedMap({});
    applySettingOptions(parser, generator.settings);
    applyGuideOptions(parser, *generator.model, generator.settings);
    return generator;
}

WorkLayer tiledMapWith(const QCommandLineParser& parser, const Generator& generator,
                       const QString& path, const QRect& reach) {
    return withProgress(Text::tr("Reading %1").arg(path), [&](Job& job) {
        Project project = projectOf(mapToEdit(parser, path, job, reach));
        std::vector<LayerId> layers = layersSuiting(project, *generator.source);
        const Scene& scene = project.tiled->file->scene;
        std::map<std::size_t, LayerId> byHeight;
        for (const QString& name : parser.values("layer")) {
            const std::size_t height = scene.requireLayer(name, path);
            byHeight[height] = tiledLayerNamed(project, name)->id;
        }
        std::vector<LayerId> named;
        for (const auto& [height, id] : byHeight) named.push_back(id);
        if (!named.empty() && !std::ranges::is_permutation(named, layers)) layers = named;
        bindRules(project, layers, generator, job);
        return WorkLayer{std::move(project), layers.front()};
    });
}

}  // namespace tilewave::cli
