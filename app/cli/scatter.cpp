// tilewave scatter: puts copies of small maps on a level, whole and on the right ground.
#include <QRegularExpression>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/binding.h"
#include "core/document/piece_edits.h"
#include "core/document/placer_layers.h"
#include "core/document/site_reading.h"
#include "core/document/tiled_link.h"
#include "core/document/tileset_edits.h"
#include "core/engine/design/placer_fields.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/formats/tiled/tile_notes.h"
#include "core/project/project_file.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

/// With `parser`, it is the map that is worked on.
Project mapAt(const QString& path, const QCommandLineParser* parser = nullptr) {
    if (isProjectName(path)) return storedProject(path);
    return withProgress(Text::tr("Reading %1").arg(path), [&](Job& job) {
        return projectOf(parser != nullptr ? mapToEdit(*parser, path, job)
                                           : readMapFile({path}, job));
    });
}

/// Reads an option of the form NAME=N.
void readDistance(const QCommandLineParser& parser, const QString& option, std::string& name,
                  int& cells) {
    static const QRegularExpression form(R"(^\s*(.*\S)\s*=\s*(\d{1,3})\s*$)");
    if (!parser.isSet(option)) return;
    const QRegularExpressionMatch parts = form.match(parser.value(option));
    if (!parts.hasMatch())
        rejectValue(parser, option,
                    Text::tr("a terrain or a tile, and a number of cells, such as Water=3"));
    name = parts.captured(1).toStdString();
    cells = parts.captured(2).toInt();
}

Scatter scatterFrom(const QCommandLineParser& parser) {
    static const QRegularExpression range(R"(^\s*(\d{1,6})\s*(?:\.\.\s*(\d{1,6})\s*)?$)");
    if (!parser.isSet("piece") || parser.isSet("copies") == parser.isSet("density"))
        throw UsageError(
            Text::tr("Name a --piece, and say how many with either --copies or --density."));
    Scatter rule{.density = int(wholeNumber(parser, "density", 1, 100).value_or(0)),
                 .apart = int(wholeNumber(parser, "apart", 1, farthestApart).value_or(1)),
                 .cluster = int(wholeNumber(parser, "cluster", 2, mostCopies).value_or(0))};
    const QRegularExpressionMatch parts = range.match(parser.value("copies"));
    rule.least = parts.captured(1).toInt();
    rule.most = parts.hasCaptured(2) ? parts.captured(2).toInt() : rule.least;
    if (parser.isSet("copies") && (!parts.hasMatch() || rule.least > rule.most))
        rejectValue(parser, "copies", Text::tr("a number, or a range such as 8..12"));
    readDistance(parser, "near", rule.nearTo, rule.within);
    readDistance(parser, "far", rule.farFrom, rule.beyond);
    return rule;
}

/// A map, with the layers that the pieces need and the ground that they see.
class Scattering {
public:
    Scattering(const QCommandLineParser& parser, const QString& path)
        : placer_{{scatterFrom(parser)}},
          project_(mapAt(path, &parser)),
          path_(path),
          site_(project_.size) {
        if (std::ranges::any_of(project_.layers, &Layer::lacksMap))
            throw InputError({path}, Text::tr("The project has no map yet."),
                             Text::tr("'tilewave generate' makes one."));
        for (const QString& piece : parser.values("piece")) readPiece(piece, parser.isSet("turn"));
        readSite();
        Names on;
        for (const QString& name : parser.values("on").join(u',').split(u',', Qt::SkipEmptyParts))
            on.push_back(known(name.trimmed().toStdString()));
        Scatter& rule = std::get<Scatter>(placer_.placer.rule);
        for (Piece& piece : rule.pieces) piece.on = on;
        for (std::string* name : {&rule.nearTo, &rule.farFrom})
            if (!name->empty()) *name = known(*name);
    }

    const Project& project() const { return project_; }

    /// The map with the copies, and how many of them there was no room for.
    std::pair<Project, int> run(std::uint64_t seed, const Job& job) const {
        const PlacerResult result = place(site_, placer_.placer, seed, {}, Redo::All, job);
        Project project = project_;
        LayerPlacer placer = placer_;
        placer.upperLayers.assign(layers_.begin() + 1, layers_.end());
        putDown(project, layers_.front(), placer, {}, result);
        for (const LayerId id : layers_)
            if (project.at(id).generator) {
                Region changed(project.size);
                project.at(id).gids->forEachDifference(
                    *project_.at(id).gids, [&](Point cell) { changed.set(cell, true); });
                followGids(project, id, changed);
            }
        project.at(layers_.front()).placer = project_.at(layers_.front()).placer;
        return {project, result.shortfall};
    }

private:
    void readPiece(const QString& path, bool turns) {
        const Project map = mapAt(path);
        std::vector<LayerId> all(map.layers.size());
        std::ranges::transform(map.layers, all.begin(), &Layer::id);
        Stamp stamp = stampWithObjects(map, all, regionWhere(map.size, [](Point) { return true; }));
        std::erase_if(stamp.parts, std::not_fn(&Stamp::Part::hasGids));
        Piece& piece = addPiece(placer_, stamp, path.toStdString());
        piece.turns = turns;
        for (PlacedTile& tile : piece.tiles) tile.layer = positionOf(stamp.parts[tile.layer].title);
        if (piece.objects.empty() || placer_.objectLayer != LayerId::None) return;
        const QString title = std::ranges::find_if(map.layers, [](const Layer& layer) {
                                  return layer.objects && !layer.objects->isEmpty();
                              })->title();
        const auto same = std::ranges::find_if(project_.layers, [&](const Layer& layer) {
            return layer.objects && layer.title() == title;
        });
        placer_.objectLayer =
            same != project_.layers.end() ? same->id : addObjectLayer(project_, title);
    }

    /// Of the map's layer of that name in `layers_`. A map that lacks it gains it.
    int positionOf(const QString& title) {
        const Layer* layer = project_.tiled ? tiledLayerNamed(project_, title) : nullptr;
        const LayerId id = layer != nullptr ? layer->id : addTileLayer(project_, {title});
        if (std::ranges::count(layers_, id) == 0) layers_.push_back(id);
        return int(std::ranges::find(layers_, id) - layers_.begin());
    }

    /// A layer that pieces go to is ground if it covers the map. Otherwise its tiles are in their
    /// way.
    void readSite() {
        const std::vector<LayerStyle> styles = project_.effectiveStyles();
        for (std::size_t row = styles.size(); row-- > 0;) {
            const Layer& layer = project_.layers[row];
            std::vector<Point> cells;
            if (std::ranges::count(layers_, layer.id) > 0)
                layer.gids->forEachSet([&](Point cell, Gid) { cells.push_back(cell); });
            if (!cells.empty() && cells.size() * 10 < project_.size.cellCount() * 9)
                for (const Point cell : cells)
                    site_.occupy(cell, {Occupant::Kind::Solid, layer.title().toStdString()});
            else if (layer.hasTiles() && (styles[row].isVisible || isCollisionLayer(layer.title())))
                addGround(site_, project_, layer);
        }
    }

    /// The name of a terrain or a tile as the map spells it. Throws InputError.
    std::string known(const std::string& name) const {
        QStringList terrains;
        for (const std::string& terrain : namesBeneath(project_, LayerId::None).grounds)
            terrains << QString::fromStdString(terrain);
        QStringList all = terrains;
        for (const Ground& ground : site_.grounds) all << QString::fromStdString(ground.tile);
        for (const QString& own : all)
            if (own.compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0)
                return own.toStdString();
        throw InputError(
            {path_},
            Text::tr("The map has no terrain or tile called \"%1\".")
                .arg(QString::fromStdString(name)),
            Text::tr("Choose one of: %1.")
                .arg(all.mid(0, terrains.size() + 12).filter(QRegularExpression(".")).join(u", ")));
    }

    LayerPlacer placer_;
    Project project_;
    QString path_;
    Site site_;
    std::vector<LayerId> layers_;
};

Exit runScatter(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "MAP");
    const Outputs outputs(parser);
    const std::optional<SeedRange> range = seedValue(parser);
    requireSeedMarks(range, outputs.paths());
    const Scattering scattering(parser, path);
    outputs.requireWritable(scattering.project());
    return runBatch(
        {range.value_or(SeedRange{1, 1}), 64 * scattering.project().size.cellCount()},
        [&](std::uint64_t seed) {
            const auto [project, missing] =
                withProgress(Text::tr("Placing things"),
                             [&](const Job& job) { return scattering.run(seed, job); });
            if (missing > 0) {
                complain(
                    Text::tr("%1, seed %2: No room was found for all the copies (missing: %3). Ask "
                             "for fewer, lower --apart, or name more ground with --on.")
                        .arg(path, QString::number(seed), Text::count(missing)));
                return Exit::BudgetSpent;
            }
            outputs.withReplaced(seedMark, QString::number(seed))
                .write({.project = project, .keepsTiledJson = true});
            return Exit::Done;
        });
}

}  // namespace

Command scatterCommand() {
    const QList<QCommandLineOption> options = {
        {"piece",
         Text::tr("A small map. Its tiles and objects go to the layers of the same names. May be "
                  "repeated."),
         "map"},
        {"on",
         Text::tr("The terrains or tiles that must lie under all of it. The default is any that "
                  "can be walked on."),
         "name,..."},
        {"copies", Text::tr("How many copies to place."), "min..max"},
        {"density", Text::tr("In place of --copies: how much of that ground to cover."), "percent"},
        {"apart",
         Text::tr("Any two cells of different copies are at least so far apart along x or y. The "
                  "default is 1, which lets them touch."),
         "N"},
        {"cluster", Text::tr("Place them in groups of about so many."), "N"},
        {"near", Text::tr("Keep them within so many cells of a terrain or a tile."), "name=N"},
        {"far", Text::tr("Keep them more than so many cells from a terrain or a tile."), "name=N"},
        {"turn", Text::tr("Let the pieces turn.")},
        {"seed", Text::tr("The seed, or a range of them for a batch. The default is 1."), "N|A..B"},
    };
    return {
        "scatter",
        "MAP --piece MAP --copies MIN..MAX -o FILE... [OPTION...]",
        Text::tr("Put copies of a house, a tree or any small map on a level."),
        Text::tr(
            "MAP is from Tiled, Godot or LDtk, or a project. No copy is cut or overlaps anything.\n"
            "\n"
            "Example:\n"
            "  tilewave scatter level.tmx --piece hut.tmx --on Grass --copies 8..12 --apart 3 "
            "-o out.tmx"),
        (outputOptions() << levelOption()) + options,
        runScatter,
        /*editsArgument=*/true};
}

}  // namespace tilewave::cli
