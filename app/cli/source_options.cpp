#include "app/cli/source_options.h"

#include "app/cli/command.h"
#include "app/cli/kit_options.h"
#include "app/cli/option_values.h"
#include "app/cli/sheet_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/arrange.h"
#include "core/document/binding.h"
#include "core/files/input_guard.h"
#include "core/project/built_in_projects.h"
#include "core/project/project_file.h"
#include "core/sources/kit/kit.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/loading/source_types.h"
#include "core/sources/town/town.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

/// Without a guide, an example of tiles is learned in windows of this size.
constexpr int unguidedPatternSize = 2;

void applyPatternOptions(const QCommandLineParser& parser, SourceRequest& request) {
    PatternOptions& patterns = request.patterns;
    int& size = request.recipe ? request.recipe->patternSize : patterns.size;
    size =
        int(wholeNumber(parser, "pattern", 1, maxPatternSize)
                .value_or(size == byPatches && !wantsPatches(parser) ? unguidedPatternSize : size));
    patterns.wrapInput = patterns.wrapInput || parser.isSet("wrap-input");
    if (parser.isSet("symmetry")) {
        const uint symmetry = parser.value("symmetry").toUInt();
        if (symmetry > 8 || !std::has_single_bit(symmetry))
            rejectValue(parser, "symmetry", Text::tr("1, 2, 4 or 8"));
        if (!request.recipe) patterns.symmetry = int(symmetry);
        for (std::size_t i = 0; request.recipe && i < request.recipe->tiles.size(); ++i) {
            request.recipe->tiles[i].turns = symmetry >= 4;
            request.recipe->tiles[i].mirrors = symmetry == 2 || symmetry == 8;
        }
    }
    if (!parser.isSet("keep-edges")) return;
    const auto edges = edgesNamed(parser.value("keep-edges"));
    if (!edges) rejectValue(parser, "keep-edges", Text::tr("all, or sides such as south,west"));
    if (request.recipe && request.recipe->examples.empty())
        throw UsageError(Text::tr(
            "--keep-edges needs an example, and a sheet is none. Add one with --example."));
    patterns.keptEdges = *edges;
}

/// The request with whatever the options change in it.
SourceRequest requestFrom(const QCommandLineParser& parser, SourceRequest request) {
    const QString& location = request.location;
    if (parser.isSet("sheet") && !builtInNames().contains(location)) request.kit.reset();
    request.recipe = recipeFrom(parser, request);
    // A sheet of hexagons or of diamonds has its grid in how it is cut.
    if (!request.recipe || request.recipe->sheets.front().shape == GridKind::Square)
        request.grid = gridValue(parser).value_or(request.grid);
    applyKitOptions(parser, request);
    const SourceKind kind = kindOfSource(request);
    if (parser.isSet("subset") && kind != SourceKind::Tileset)
        throw UsageError(
            Text::tr("--subset is for .xml tilesets, and %1 is not one.").arg(location));
    for (const QString option : {"pattern", "symmetry", "wrap-input", "keep-edges"})
        if (parser.isSet(option) && !learnsPatterns(kind) && !request.recipe)
            throw UsageError(Text::tr("--%1 is for pictures and example maps, and %2 is neither.")
                                 .arg(option, location));
    applyTiledOptions(parser, request);

    if (parser.isSet("subset")) request.subset = parser.value("subset");
    applyPatternOptions(parser, request);
    for (const QString& swap : parser.values("art")) {
        if (!swap.contains(u'='))
            throw UsageError(Text::tr("--art is \"%1\", and should be TILE=PICTURE.").arg(swap));
        request.pictures[swap.section(u'=', 0, 0).trimmed()] = swap.section(u'=', 1);
    }
    return request;
}

Source sourceFor(const SourceRequest& request) {
    Source source = withProgress(Text::tr("Reading %1").arg(request.location),
                                 [&](Job& job) { return loadSource(request, job); });
    for (const QString& tile : request.pictures.keys())
        if (std::ranges::count(source.model.tiles, tile.toStdString(), &Tile::name) == 0)
            throw InputError({"--art"}, Text::tr("There is no tile called \"%1\".").arg(tile),
                             Text::tr("'tilewave rules' lists the tiles."));
    for (const QString& warning : source.warnings) complain(warning);
    return source;
}

LayerId layerToWorkOn(const QCommandLineParser& parser, Project& project, const QString& path) {
    if (!parser.isSet("on-layer")) return requireGenerated(project, path);
    const QString name = parser.value("on-layer");
    const LayerId id = bringUp(
        project, [&](const Layer& layer) { return layer.generator && layer.title() == name; });
    if (id != LayerId::None) return id;
    QStringList names;
    for (const Layer& layer : project.layers)
        if (layer.generator) names << layer.title();
    throw InputError({path}, Text::tr("No layer that has rules is called \"%1\".").arg(name),
                     Text::tr("Choose one of: %1.").arg(names.join(u", ")));
}

WorkLayer rereadProject(const QCommandLineParser& parser, const QString& path) {
    WorkLayer work{storedProject(path), {}};
    work.id = layerToWorkOn(parser, work.project, path);
    const SourceRequest request = requestFrom(parser, work.generator().source->request);
    if (request != work.generator().source->request) {
        work.project = withRules(work.project, work.id, sourceFor(request), Job());
        work.id = bringUp(work.project, [&](const Layer& layer) {
            return layer.generator && layer.generator->source->request == request;
        });
    }
    if (work.generator().source->isOutdated)
        complain(
            Text::tr(
                "%1: %2 has changed since the project was saved. The project's own rules are used.")
                .arg(path, request.location));
    return work;
}

}  // namespace

QList<QCommandLineOption> sourceOptions() {
    const QList<QCommandLineOption> options = {
        {"on-layer",
         Text::tr(
             "Projects: use the rules of this layer. The default is the topmost generated one."),
         "name"},
        gridOption(),
        {"subset", Text::tr("Tilesets: use only this subset of the tiles."), "name"},
        {"pattern",
         Text::tr("Examples: learn windows of N x N. 1 learns only which touch. Without it, tiles "
                  "are learned by patches, and pixels at 3."),
         "N"},
        {"symmetry",
         Text::tr("Examples: 1 learns them as drawn (the default), 2 also mirrored, 4 also turned "
                  "once, 8 every way. For tiles, 4 is all four turns."),
         "1|2|4|8"},
        {"wrap-input", Text::tr("Examples: they tile seamlessly.")},
        {"keep-edges",
         Text::tr("Examples: their edges are the map's, on all sides or on those named: north, "
                  "east, south, west."),
         "all|side,..."},
        {"art", Text::tr("Draw a tile with this picture instead of its own. May be repeated."),
         "tile=picture"},
    };
    return options + tiledOptions() + sheetOptions() + kitOptions();
}

QString sourceHelp() {
    constexpr int column = 18;
    QString help = Text::tr(
                       "SOURCE is one of:\n"
                       "  NAME.tilewave   a project; its settings are the defaults\n"
                       "  NAME.lesson     a lesson, for generate\n") +
                   "  " + builtInProjectNames().join(u", ").leftJustified(column - 2) +
                   Text::tr("a built-in project") + u'\n';
    for (const SourceType& type : sourceTypes()) {
        if (type.help.isEmpty()) continue;
        const QString usage =
            "  " + (type.usage.isEmpty() ? "NAME." + type.suffixes.join(u", .") : type.usage);
        help += usage.size() < column ? usage.leftJustified(column)
                                      : usage + u'\n' + QString(column, u' ');
        help += type.help + u'\n';
    }
    return help;
}

bool wantsPatches(const QCommandLineParser& parser) {
    const auto is = [&](const QString& option, const QString& value) {
        return parser.optionNames().contains(option) &&
               parser.value(option).trimmed().compare(value, Qt::CaseInsensitive) == 0;
    };
    return !parser.isSet("pattern") && !is("guide", "none") &&
           (!parser.optionNames().contains("order") || is("order", "auto"));
}

WorkLayer workLayerOf(Generator generator) {
    const Layer layer = generatedLayer(std::move(generator));
    return {Project(layer), layer.id};
}

WorkLayer workLayerFrom(const QCommandLineParser& parser, const QString& location,
                        const QStringList& layers) {
    if (parser.isSet("on-layer") && !isProjectLocation(location))
        throw UsageError(Text::tr("--on-layer is for projects, and %1 is not one.").arg(location));
    SourceRequest request = requestFor(location);
    request.tiled.layers = layers;
    // Commands that correct a kit by hand name the sockets and faces that it has without proposals.
    // A kit of hexagons has no use without them.
    if (request.kit && location != townName && correctsKit(parser))
        request.kit->proposesUse =
            withProgress(Text::tr("Reading %1").arg(location),
                         [&](Job& job) { return isHexagonalKit(request, job); });
    WorkLayer work = isProjectLocation(location)
                         ? rereadProject(parser, location)
                         : workLayerOf(Generator(sourceFor(requestFrom(parser, request))));
    Generator generator = work.generator();
    applyPairOptions(parser, generator);
    work.project.setGenerator(work.id, std::move(generator));
    return work;
}

Project storedProject(const QString& path) {
    Project project = withProgress(Text::tr("Reading %1").arg(path),
                                   [&](Job& job) { return loadProject(path, job); });
    InputGuard::allow(path);
    if (!project.tiled) return project;
    InputGuard::allow(project.tiled->path());
    if (!project.tiled->warning.isEmpty()) complain(project.tiled->warning);
    return project;
}

}  // namespace tilewave::cli
