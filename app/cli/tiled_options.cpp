#include "app/cli/tiled_options.h"

#include "app/cli/command.h"
#include "app/cli/guide_options.h"
#include "app/cli/option_values.h"
#include "app/cli/terminal_job.h"
#include "core/document/binding.h"
#include "core/document/setting_options.h"
#include "core/document/tiled_link.h"
#include "core/project/tiled_file.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"

namespace tilewave::cli {

QList<QCommandLineOption> tiledOptions() {
    return {
        {"wang-set",
         Text::tr(
             "Tiled: take the rules from this Wang set. The default for a tileset is its first."),
         "name"},
        {"layer",
         Text::tr("Tiled: use this tile layer. Repeat it to learn layers together. The default is "
                  "all of them, or under --pattern those that are visible. fill leaves out locked "
                  "ones."),
         "name"}};
}

void applyTiledOptions(const QCommandLineParser& parser, SourceRequest& request) {
    const QStringList from =
        parser.optionNames().contains("from") ? parser.values("from") : QStringList();
    if (kindOfSource(request) != SourceKind::Tiled) {
        // With --from there is also a map, whose layers may be meant.
        if (parser.isSet("wang-set") || from.size() > 1 ||
            (parser.isSet("layer") && from.isEmpty()))
            throw UsageError(Text::tr("--wang-set, --layer and a second --from are for Tiled's "
                                      "files, and %1 is not one.")
                                 .arg(request.location));
        return;
    }
    TiledChoice& choice = request.tiled;
    if (parser.isSet("wang-set")) choice.wangSet = parser.value("wang-set");
    if (parser.isSet("layer")) choice.layers = parser.values("layer");
    choice.moreExamples << from.mid(1) << parser.values("example");
    choice.emptyIsTile = choice.emptyIsTile || parser.isSet("empty-tile");
    if (!choice.wangSet &&
        !QFileInfo(request.location).suffix().startsWith(u"ts", Qt::CaseInsensitive))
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
        !parser.isSet("layer") && !parser.isSet("wang-set"))
        unlocked = withProgress(Text::tr("Reading %1").arg(path), [&](Job& job) {
            return usualLayersOf(*readTiledMap(path, job), wantsPatches(parser));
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
        Project project = projectOf(readTiledMap(path, job, reach));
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
