// tilewave fill: generates inside a part of a map, and leaves the rest of the file as it is.
#include <climits>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/guide_options.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/region_options.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/tiled_options.h"
#include "core/document/layer_edits.h"
#include "core/document/seam_edits.h"
#include "core/document/setting_options.h"
#include "core/document/tiled_link.h"
#include "core/engine/edit/rework.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/generation/generation.h"
#include "core/project/tiled_file.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

Exit fillOne(const WorkLayer& work, const Region& cells, std::uint64_t seed, int widest,
             bool showsLikeness, const Outputs& outputs) {
    const Project& project = work.project;
    outputs.requireWritable(project);
    const auto fill = [&](const Region& region) {
        return withProgress(Text::tr("Solving seed %1").arg(seed), [&](Job& job) {
            return fillLayer(project, work.id, region, seed, job);
        });
    };
    Edited edited = fill(cells);
    if (const auto* refusal = std::get_if<Refusal>(&edited)) {
        const int widening = refusal->widening;
        const QString why = Text::tr("%1, seed %2: %3")
                                .arg(project.tiled->path(), QString::number(seed), refusal->reason);
        if (widening == 0 || widening > widest) {
            complain(widening == 0
                         ? why
                         : why + u' ' + Text::tr("--widen %1 allows that.").arg(widening));
            return refusal->outcome == Outcome::Impossible ? Exit::Impossible : Exit::BudgetSpent;
        }
        complain(why + u' ' + Text::tr("That was done."));
        edited = fill(widened(cells, widening));
    }
    if (editedCells(std::get<Project>(edited)).isBlank()) complain(describeSameFill());
    reportLikeness(*std::get<Project>(edited).at(work.id).generator, cells, seed, showsLikeness);
    outputs.write({.project = std::get<Project>(edited), .keepsTiledJson = true});
    return Exit::Done;
}

Exit mendRegion(const WorkLayer& work, const Region& cells, const Outputs& outputs) {
    Project project = work.project;
    outputs.requireWritable(project);
    const std::size_t left = withProgress(Text::tr("Mending"), [&](Job& job) {
        const Reworked result = mendSeams(*project.at(work.id).generator, cells, job);
        if (const auto* better = std::get_if<Generator>(&result))
            project.setGenerator(work.id, *better);
        return brokenSeamsIn(*project.at(work.id).generator, cells, job).size();
    });
    if (left > 0) {
        complain(Text::tr("%1: Some seams cannot be mended within the region (%2). Name a larger "
                          "one, or fill it.")
                     .arg(project.tiled->path(), Text::count(left)));
        return Exit::BudgetSpent;
    }
    outputs.write({.project = project, .keepsTiledJson = true});
    return Exit::Done;
}

Exit runFill(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser, "MAP");
    const Outputs outputs(parser);
    applyThreads(parser);
    const QList<QRect> blocks = blockValues(parser, "region");
    if (blocks.isEmpty()) throw UsageError(Text::tr("Say what to fill, with --region X,Y,W,H."));
    const int widest = int(wholeNumber(parser, "widen", 0, farthestMend).value_or(0));
    const std::optional<SeedRange> range = seedValue(parser);
    requireSeedMarks(range, outputs.paths());
    if (!isMapFileName(path))
        throw InputError({path}, Text::tr("This is not a map."),
                         Text::tr("Name one that Tiled, Godot or LDtk saved."));

    const Generator generator = generatorForFill(parser, path, Locked::Kept);
    QRect reach;
    const int margin = isForeignName(path) ? 0 : infiniteMargin;
    for (const QRect& block : blocks) reach |= block.adjusted(-margin, -margin, margin, margin);
    const WorkLayer work = tiledMapWith(parser, generator, path, reach);
    if (const auto refusal = refusalToSolve(work.project, work.id))
        throw InputError({path}, refusal->reason, Text::tr("--layer chooses other layers."));
    const Settings& settings = generator.settings;
    const Region cells = regionOf(blocks, work.project, path);
    if (parser.isSet("mend")) return mendRegion(work, cells, outputs);

    return runBatch({range.value_or(SeedRange{settings.seed, settings.seed}),
                     workingMemory(*generator.model, boundsOf(cells)->extent)},
                    [&](std::uint64_t seed) {
                        return fillOne(work, cells, seed, widest, parser.isSet("likeness"),
                                       outputs.withReplaced(seedMark, QString::number(seed)));
                    });
}

}  // namespace

Command fillCommand() {
    const QList<QCommandLineOption> options = {
        {"region",
         Text::tr("The cells to fill, as the map's editor counts them. Repeat it for any shape."),
         "X,Y,W,H"},
        {"from",
         Text::tr("The source of the rules. The default is the map itself, the region included. "
                  "Repeat it for several example maps."),
         "source"},
        {"mend", Text::tr("Change as few of the region's cells as it takes for them to break no "
                          "rule, instead of filling it afresh.")},
        {"widen",
         Text::tr(
             "If nothing joins the cells round the region, widen it by up to N on every side."),
         "N"},
    };
    return {
        "fill",
        "MAP --region X,Y,W,H -o FILE... [OPTION...]",
        Text::tr("Generate inside a part of a map from Tiled, Godot or LDtk."),
        Text::tr("The map is written with nothing changed but the region, and under a .json name "
                 "in the\n"
                 "format that it was read in. Any other name is an export. Locked layers never "
                 "change.\n\n") +
            sourceHelp() +
            Text::tr("\n"
                     "Examples:\n"
                     "  tilewave fill level.tmx --region 8,8,24,16 -o level.tmx\n"
                     "  tilewave fill level.tmx --region 8,8,24,16 --layer Ground --wang-set "
                     "Cliffs -o new.tmx\n"
                     "  tilewave fill level.tmj --region 0,0,40,20 --from one.tmj --from two.tmj "
                     "-o new.tmj"),
        outputOptions() + options + solverOptions(Scope::Fill) + thingOptions() + sourceOptions(),
        runFill,
        /*editsArgument=*/true};
}

}  // namespace tilewave::cli
