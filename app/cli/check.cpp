// tilewave check: lists where a finished map breaks a source's rules.
#include "app/cli/commands.h"
#include "app/cli/option_values.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/shared_grid.h"
#include "core/files/input_file.h"
#include "core/formats/map_json/map_json.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/sources/samples/sample.h"
#include "core/text/failures.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

bool isTiledMap(const QString& path) {
    if (!path.endsWith(u".json", Qt::CaseInsensitive)) return isMapFileName(path);
    return !isOwnJson(path);
}

/// Reads a Tiled map as the generator's tiles. A cell whose tile the rules lack is left empty.
NamedMap readTiledCells(const QCommandLineParser& parser, const Generator& generator,
                        const QString& path) {
    const WorkLayer work = tiledMapWith(parser, generator, path);
    const TiledMap& file = *work.project.tiled->file;
    const QRect part = file.isBoundless ? drawnPartOf(file.cells) : file.frame;
    return {generator.model->tiles,
            work.generator()
                .map.reframed({part.width(), part.height()}, {-part.x(), -part.y()})
                .toGrid(),
            0,
            {},
            work.generator().settings.topology.from({part.x(), part.y()})};
}

/// The layers of an example map that have rules. A map need not have its hidden ones.
QStringList shownLayersOf(const QString& location) {
    return withProgress(Text::tr("Reading %1").arg(location), [&](Job& job) {
        QStringList names;
        const auto map = isTiledName(location) ? readMapIfAny({location}, job) : nullptr;
        if (!map) return names;
        for (const LayerStyle& layer : map->scene.layers)
            if (layer.isVisible) names << layer.name;
        return names.size() == std::ssize(map->scene.layers) ? QStringList() : names;
    });
}

NamedMap readMap(const QString& path, const Source& source) {
    if (!isPictureName(path)) return readMapJson(path);
    if (source.kind != SourceKind::Sample)
        throw InputError({path},
                         Text::tr("A picture can be checked only against a sample picture."),
                         Text::tr("Export the map as JSON, and check that."));
    PixelTiles pixels = readPixelTiles(path);
    return {std::move(pixels.tiles), std::move(pixels.cells)};
}

Exit runCheck(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "MAP");
    if (!parser.isSet("from"))
        throw UsageError(Text::tr("Say whose rules apply, with --from SOURCE."));
    const std::optional<Wrap> wrapAsked = wrapValue(parser);
    const QString location = parser.values("from").front();
    const bool isTiled = isTiledMap(path);
    Generator generator =
        workLayerFrom(parser, location, isTiled ? shownLayersOf(location) : QStringList())
            .generator();
    const NamedMap map =
        isTiled ? readTiledCells(parser, generator, path) : readMap(path, *generator.source);
    putOnGrid(generator, map.grid);
    const Model& model = *generator.model;
    if (map.cells.extent().depth > 1 && !model.rules.is3d())
        throw InputError({path}, Text::tr("The map has depth, and these rules are flat."),
                         Text::tr("Name the source that the map was made from."));

    const TileMap cells = cellsInTermsOf(map, model.tiles, path);
    const Lattice lattice =
        Lattice::wrapping(cells.extent(), wrapAsked.value_or(map.wrap), map.grid);
    const Verdict verdict = withProgress(Text::tr("Checking %1").arg(path), [&](const Job& job) {
        return verify(model, cells, lattice, job);
    });
    if (verdict.legal()) {
        print(Text::tr("%1: No seam breaks a rule.").arg(path));
        return Exit::Done;
    }
    for (const Fault& fault : verdict.faults) print(describe(fault, model, cells, lattice));
    complain(Text::tr("%1: The map breaks the rules of %2 (faults: %3, listed: %4).")
                 .arg(path, parser.value("from"), Text::count(verdict.faultCount),
                      Text::count(verdict.faults.size())));
    return Exit::Impossible;
}

}  // namespace

Command checkCommand() {
    const QList<QCommandLineOption> options = {
        {"from", Text::tr("The source whose rules apply."), "source"},
        {"wrap", Text::tr("Also check the seams where the map tiles. A map JSON says this itself."),
         "x|y|xy|none"},
    };
    return {
        "check",
        "MAP --from SOURCE [OPTION...]",
        Text::tr("List the seams of a finished map that break the rules."),
        Text::tr("MAP is a map JSON, a Tiled map or, if SOURCE is a picture, a picture of one "
                 "pixel a cell.\n\n") +
            sourceHelp() +
            Text::tr("\n"
                     "Example:\n"
                     "  tilewave check map.json --from island\n"
                     "\n"
                     "Exit codes: 0 no rule broken, 1 bad input, 2 wrong usage, 3 rules broken."),
        options + sourceOptions(),
        runCheck};
}

}  // namespace tilewave::cli
