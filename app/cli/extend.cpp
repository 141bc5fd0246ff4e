// tilewave extend: makes a level larger in its own style, and leaves its old cells as they are.
#include <QRegularExpression>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/guide_options.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/layer_edits.h"
#include "core/document/tiled_link.h"
#include "core/engine/generation/generation.h"
#include "core/files/input_error.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/tiled/tiled_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

Margins marginsValue(const QCommandLineParser& parser) {
    static const QRegularExpression form(R"(^\s*(north|east|south|west)\s*=\s*(\d{1,8})\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!parser.isSet("add"))
        throw UsageError(Text::tr("Say how many cells to add, with --add SIDE=N."));
    QMap<QString, int> cells;
    for (const QString& text : parser.values("add").join(u',').split(u',')) {
        const QRegularExpressionMatch parts = form.match(text);
        if (!parts.hasMatch() || cells.contains(parts.captured(1).toLower()))
            throw UsageError(Text::tr("--add has \"%1\", and should name each side at most once, "
                                      "such as east=40,north=8.")
                                 .arg(text));
        cells[parts.captured(1).toLower()] = parts.captured(2).toInt();
    }
    return {cells["north"], cells["east"], cells["south"], cells["west"]};
}

WorkLayer mapToExtend(const QCommandLineParser& parser, const QString& path) {
    if (isMapFileName(path))
        return tiledMapWith(parser, generatorForFill(parser, path, Locked::Learned), path);
    if (!isProjectName(path))
        throw InputError({path}, Text::tr("This is neither a map nor a project."),
                         Text::tr("Name one that Tiled, Godot, LDtk or Tilewave saved."));
    if (parser.isSet("from"))
        throw UsageError(Text::tr("--from is for maps. A project has its own rules."));
    WorkLayer work = workLayerFrom(parser, path);
    Generator generator = work.generator();
    applySettingOptions(parser, generator.settings);
    applyGuideOptions(parser, *generator.model, generator.settings);
    if (!generator.hasMap())
        throw InputError({path}, Text::tr("The layer has no map to extend."),
                         Text::tr("Generate it first."));
    work.project.setGenerator(work.id, std::move(generator));
    return work;
}

/// Extends locked layers too, since that changes none of their cells.
Edited extendedWithLocked(Project project, LayerId id, Margins margins, Job& job) {
    const Project before = project;
    for (Layer& layer : project.layers) layer.style.isLocked = false;
    Edited edited = extendMap(std::move(project), id, margins, Growth::JoinOldCells, job);
    if (auto* extended = std::get_if<Project>(&edited))
        for (Layer& layer : extended->layers)
            layer.style.isLocked = before.at(layer.id).style.isLocked;
    return edited;
}

void reportUnjoined(const std::vector<Point>& cells, const QString& place) {
    constexpr std::size_t mostListed = 20;
    QStringList labels;
    for (const Point cell : std::span(cells).first(std::min(mostListed, cells.size())))
        labels << labelOf(cell);
    if (cells.size() > mostListed) labels << QString(QChar(0x2026));
    if (!cells.empty())
        complain(Text::tr("%1: The old edge could not be carried on at these cells, which need a "
                          "touch by hand (%2): %3")
                     .arg(place, Text::count(cells.size()), labels.join(u' ')));
}

Exit runExtend(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "MAP");
    const Outputs outputs(parser);
    applyThreads(parser);
    const Margins margins = marginsValue(parser);
    const std::optional<SeedRange> range = seedValue(parser);
    requireSeedMarks(range, outputs.paths());
    const WorkLayer work = mapToExtend(parser, path);
    if (const auto& binding = work.project.at(work.id).binding;
        binding && !binding->problem.isEmpty())
        throw InputError({path}, binding->problem, Text::tr("--layer chooses other layers."));
    outputs.requireWritable(work.project);

    const auto extendOne = [&](std::uint64_t seed) {
        Project project = work.project;
        Generator generator = work.generator();
        generator.settings.seed = seed;
        project.setGenerator(work.id, std::move(generator));
        const Edited edited = withProgress(Text::tr("Solving seed %1").arg(seed), [&](Job& job) {
            return extendedWithLocked(project, work.id, margins, job);
        });
        if (const auto* refusal = std::get_if<Refusal>(&edited)) {
            complain(Text::tr("%1, seed %2: %3").arg(path, QString::number(seed), refusal->reason));
            return refusal->outcome == Outcome::Impossible ? Exit::Impossible : Exit::BudgetSpent;
        }
        const auto& extended = std::get<Project>(edited);
        if (const QString warning = warningOfSize(extended); !warning.isEmpty())
            complain(path + ": " + warning);
        const Generator& made = *extended.at(work.id).generator;
        const Region added = margins.cellsIn(extended.size);
        reportUnjoined(unjoinedCells(made, added),
                       Text::tr("%1, seed %2").arg(path, QString::number(seed)));
        reportLikeness(made, added, seed, parser.isSet("likeness"));
        outputs.withReplaced(seedMark, QString::number(seed))
            .write({.project = extended, .keepsTiledJson = true});
        return Exit::Done;
    };
    const std::uint64_t own = work.generator().settings.seed;
    const Extent size = work.project.size;
    return runBatch(
        {range.value_or(SeedRange{own, own}),
         workingMemory(*work.generator().model, {size.width + margins.east + margins.west,
                                                 size.height + margins.north + margins.south})},
        extendOne);
}

}  // namespace

Command extendCommand() {
    const QList<QCommandLineOption> options = {
        {"add", Text::tr("How many cells to add to the north, east, south or west."), "side=N,..."},
        {"from",
         Text::tr("The source of the rules. The default is the map itself. Repeat it for several "
                  "example maps."),
         "source"},
    };
    return {
        "extend",
        "MAP --add SIDE=N,... -o FILE... [OPTION...]",
        Text::tr("Make a level larger, in its own style."),
        Text::tr(
            "MAP is from Tiled, Godot or LDtk, or a project. Its cells and objects stay. Where "
            "the\n"
            "old edge cannot be carried on, the cells are listed and the map is still written.\n"
            "\n"
            "Examples:\n"
            "  tilewave extend town.tmx --add east=40 -o wide.tmx\n"
            "  tilewave extend town.tmx --add north=8,west=8 --thing 12,7=unique -o town.tmx"),
        outputOptions() + options + solverOptions(Scope::Fill) + thingOptions() + sourceOptions(),
        runExtend,
        /*editsArgument=*/true};
}

}  // namespace tilewave::cli
