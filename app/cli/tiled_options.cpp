#include "app/cli/tiled_options.h"

#include <set>

#include "app/cli/command.h"
#include "app/cli/terminal_job.h"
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
                  "all that are visible."),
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

void addLevel(const QCommandLineParser& parser, Project& project, const QString& path,
              const QRect& reach) {
    project.setLevel(Level(withProgress(Text::tr("Reading %1").arg(path),
                                        [&](Job& job) { return readTiledMap(path, job, reach); })));
    if (!parser.isSet("layer")) return;
    Level& level = *project.level;
    std::set<std::size_t> targets;
    for (const QString& name : parser.values("layer"))
        targets.insert(level.scene.requireLayer(name, path));
    if (targets != std::set(level.targets.begin(), level.targets.end()))
        level.targets.assign(targets.begin(), targets.end());
}

}  // namespace tilewave::cli
