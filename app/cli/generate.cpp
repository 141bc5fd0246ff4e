// tilewave generate: makes a map, or a batch of them, and writes it.
#include <climits>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/goal_options.h"
#include "app/cli/guide_options.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/pin_options.h"
#include "app/cli/source_options.h"
#include "app/cli/teaching_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/world_options.h"
#include "core/document/ground.h"
#include "core/document/layer_edits.h"
#include "core/document/placing.h"
#include "core/engine/generation/generation.h"
#include "core/engine/solver/recorder.h"
#include "core/explain/findings.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/rule_pictures.h"
#include "core/files/size_limits.h"
#include "core/text/failures.h"
#include "core/text/goal_wording.h"
#include "core/text/text.h"

namespace tilewave::cli {
namespace {

void applyOptions(const QCommandLineParser& parser, Generator& generator, const QString& location) {
    const Model& model = *generator.model;
    Settings settings = generator.settings;
    applyOutline(parser, model, settings);
    const Extent size = sizeValue(parser, settings.size.depth).value_or(settings.size);
    requireSolvableSize(model, size,
                        parser.isSet("size") ? "--size " + parser.value("size") : location);
    if (const auto [pins, ends] = settings.beyond(size); pins + ends > 0)
        complain(Text::tr("%1: At that size, some of what was asked for lies off the map. Pins are "
                          "dropped (%2), and the cells of goals are moved to its edge (%3).")
                     .arg(location, Text::count(pins), Text::count(ends)));
    settings.resize(size);
    applyStoreys(parser, model, settings);
    applySettingOptions(parser, settings);
    applyPinsAndBorder(parser, model, settings);
    applyGoalOptions(parser, generator, settings);
    applyGuideOptions(parser, model, settings);
    if (const auto seed = wholeNumber(parser, "grid-seed", 0, ULLONG_MAX)) {
        if (settings.topology.kind != GridKind::Irregular)
            throw UsageError(Text::tr("--grid-seed is for --grid irregular."));
        settings.topology.seed = *seed;
    }
    requireSuitedGrid(model, settings, location);
    generator.setSettings(settings);

    if (parser.isSet("smooth") && !model.terrain)
        throw UsageError(Text::tr("--smooth is for terrains, such as the island's."));
    generator.smooth = generator.smooth || parser.isSet("smooth");
}

/// What is the same for every seed of a batch.
struct BatchOptions {
    QString location;
    Method method;
    bool keepsGoing;
    Handouts handouts;
    QString templatePath;
    bool listsShares;
    bool showsLikeness;
    Script choices{};  // a lesson's, which hold only for its own settings
};

void adviseOnMissingTile(const Generator& generator, const QString& templatePath) {
    const std::optional<MissingTile> missing = withProgress(
        Text::tr("Looking for the missing tile"),
        [&](Job& job) { return findMissingTile(*generator.model, generator.settings, job); });
    if (!missing) return;
    complain(describe(*missing, *generator.model));
    if (!templatePath.isEmpty() && !generator.model->is3d())
        savePicture(templatePath,
                    templateFor(*generator.source, *missing,
                                generator.source->art->tileSize() * generator.model->window));
}

Exit exitOf(const MapResult& result) {
    if (result.finished()) return Exit::Done;
    if (result.outcome == Outcome::Solved) return Exit::BadInput;
    return result.outcome == Outcome::Impossible ? Exit::Impossible : Exit::BudgetSpent;
}

bool mayLackTile(const MapResult& result, bool isAsked) {
    // A run that spent its budget without one contradiction lacks no tile.
    const bool wasStopped =
        result.outcome == Outcome::GaveUp && result.repairs == 0 && !result.conflict;
    return (isAsked || (!result.finished() && !wasStopped)) && result.clash.empty() &&
           !result.unmetGoal;
}

void reportShortfalls(const Project& project, const QString& location, const QString& seed) {
    for (const QString& line : shortfallsOf(project, true))
        complain(Text::tr("%1, seed %2: %3").arg(location, seed, line));
}

/// Returns whether there was room for everything.
bool runPlacers(Project& project, const QString& location, const QString& seed) {
    if (!project.hasPlacers()) return true;
    project.placeAfresh();
    project = withProgress(Text::tr("Placing things"),
                           [&](const Job& job) { return withPlacersRun(project, job); });
    reportShortfalls(project, location, seed);
    return shortfallsOf(project, false).isEmpty();
}

Exit solveAndWrite(WorkLayer work, const Outputs& outputs, const BatchOptions& batch) {
    Generator generator = work.generator();
    const QString seed = QString::number(generator.settings.seed);
    std::optional<Recorder> recorder;
    const auto solve = [&](Method method) {
        MapResult result = withProgress(Text::tr("Solving seed %1").arg(seed), [&](Job& job) {
            Generation generation(
                *generator.model,
                settingsOnGround(work.project, work.id, {{}, work.project.size}, job), job, method,
                batch.handouts.areWanted() ? &recorder.emplace() : nullptr);
            if (!batch.choices.empty()) followScript(generation.solver(), batch.choices);
            return generation.finish();
        });
        if (!result.finished())
            complain(Text::tr("%1, seed %2: %3")
                         .arg(batch.location, seed,
                              describeFailure(result, *generator.model, generator.settings)));
        return result;
    };
    MapResult result = solve(batch.method);
    Exit exit = exitOf(result);
    if (batch.method == Method() && !generator.settings.world &&
        mayLackTile(result, !batch.templatePath.isEmpty()))
        adviseOnMissingTile(generator, batch.templatePath);
    // Error tiles are the last resort, unless they are the remedy that was asked for.
    const bool wasMarked = batch.method.remedy == Remedy::KeepGoing;
    if (exit != Exit::Done && batch.keepsGoing && !wasMarked)
        result = solve({Remedy::KeepGoing, batch.method.reach});
    if (recorder) batch.handouts.write(generator, recorder->take(), outputs.scale());
    if (exit != Exit::Done && !batch.keepsGoing && !wasMarked) return exit;

    // A window is not meant to have the whole world's mix.
    if (exit == Exit::Done && (!generator.settings.world || batch.listsShares))
        reportShares(generator, result.map, batch.listsShares);
    generator.setSolvedMap(TileCells(result.map));
    if (exit == Exit::Done)
        reportLikeness(generator, {}, generator.settings.seed, batch.showsLikeness);
    generator.smooth = generator.smooth && result.finished();
    work.project.setGenerator(work.id, std::move(generator));
    if (!runPlacers(work.project, batch.location, seed) && exit == Exit::Done)
        exit = Exit::BudgetSpent;
    if (exit != Exit::Done && !batch.keepsGoing && !wasMarked) return exit;
    outputs.write({.project = work.project,
                   .layer = work.id,
                   .errors = result.finished() ? std::nullopt : std::optional(result.errors)});
    return exit;
}

/// Makes the maps that a project's other layers lack, as they do once its size has changed.
Exit solveOtherLayers(WorkLayer& work, const QString& location) {
    for (const Layer& layer : work.project.layers) {
        if (!layer.lacksMap() || layer.generator.get() == &work.generator()) continue;
        Generator other = *layer.generator;
        const MapResult result =
            withProgress(Text::tr("Solving %1").arg(layer.title()),
                         [&](Job& job) { return generate(*other.model, other.settings, job); });
        if (!result.finished()) {
            complain(Text::tr("%1, layer \"%2\": %3")
                         .arg(location, layer.title(),
                              describeFailure(result, *other.model, other.settings)));
            return exitOf(result);
        }
        other.setSolvedMap(TileCells(result.map));
        work.project.setGenerator(layer.id, std::move(other));
    }
    return Exit::Done;
}

/// Writes one seed's map. A project's saved map is kept, with its hand edits, unless the options
/// call for a new run.
Exit generateOne(const WorkLayer& work, const Outputs& outputs, const BatchOptions& batch) {
    const Generator& generator = work.generator();
    outputs.requireWritable(work.project);
    if (!generator.hasMap() || generator.isDrawn() || batch.handouts.areWanted() ||
        batch.method != Method()) {
        if (const auto refusal = refusalToSolve(work.project, work.id))
            throw InputError({batch.location}, refusal->reason,
                             Text::tr("--on-layer chooses another layer."));
        return solveAndWrite(work, outputs, batch);
    }
    if (generator.brokenRules > 0) {
        complain(Text::tr("%1: The project's map breaks its rules (faults: %2). Repair it in the "
                          "editor, or give another seed.")
                     .arg(batch.location, Text::count(generator.brokenRules)));
        return Exit::BadInput;
    }
    const TileMap cells = generator.map.toGrid();
    if (const auto empty = std::ranges::count(cells.values(), TileId::None); empty > 0)
        complain(Text::tr("%1: The project's map has empty cells (%2), and is written as it is.")
                     .arg(batch.location, Text::count(empty)));
    for (const Goal& goal : generator.settings.goals) {
        if (checkGoal(*generator.model, cells, generator.settings.lattice(), goal).holds) continue;
        complain(Text::tr("%1: Edits to the project's map have undone the goal \"%2\". Generate it "
                          "again in the editor, or give another seed.")
                     .arg(batch.location, describe(goal, *generator.model)));
        return Exit::BadInput;
    }
    if (!generator.settings.world || batch.listsShares)
        reportShares(generator, cells, batch.listsShares);
    reportShortfalls(work.project, batch.location, QString::number(generator.settings.seed));
    outputs.write({.project = work.project, .layer = work.id});
    return Exit::Done;
}

/// Loads the source. For a lesson, that is the generator and the approach of its first run.
std::pair<WorkLayer, Approach> startFrom(const QCommandLineParser& parser,
                                         const QString& location) {
    if (!isLessonName(location)) return {workLayerFrom(parser, location), {}};
    const Lesson lesson = storedLesson(location);
    return {workLayerOf(lesson.generatorOf(0)), lesson.runs.front()};
}

Exit runGenerate(const QCommandLineParser& parser) {
    const QString location = onlyArgument(parser, "SOURCE");
    const std::optional<SeedRange> range = seedValue(parser);
    const Handouts handouts(parser);
    const Outputs outputs(parser, handouts.areWanted());
    requireSeedMarks(range, outputs.paths() + QStringList{handouts.log, handouts.frames});

    applyThreads(parser);
    std::pair<WorkLayer, Approach> start = startFrom(parser, location);
    WorkLayer& work = start.first;
    const BatchOptions common{location,
                              methodFrom(parser, start.second.method),
                              parser.isSet("keep-going"),
                              handouts,
                              parser.value("template"),
                              parser.isSet("shares"),
                              parser.isSet("likeness")};
    const Settings asStored = work.generator().settings;
    applyWorldOptions(parser, work);
    Generator generator = work.generator();
    applyOptions(parser, generator, location);
    work.project.setGenerator(work.id, generator);
    if (const Exit exit = solveOtherLayers(work, location); exit != Exit::Done) return exit;
    const std::uint64_t own = generator.settings.seed;
    const bool isGridSeeded = generator.settings.topology.kind == GridKind::Irregular &&
                              parser.isSet("grid") && !parser.isSet("grid-seed");
    return runBatch(
        {range.value_or(SeedRange{own, own}),
         workingMemory(*generator.model, generator.settings.size), !common.keepsGoing},
        [&](std::uint64_t seed) {
            Generator reseeded = generator;
            Settings settings = generator.settings;
            settings.seed = seed;
            if (isGridSeeded) settings.topology.seed = seed;
            reseeded.setSettings(settings);
            WorkLayer seeded = work;
            seeded.project.setGenerator(work.id, std::move(reseeded));
            BatchOptions batch = common;
            if (settings == asStored) batch.choices = start.second.choices;
            for (QString* path : {&batch.templatePath, &batch.handouts.log, &batch.handouts.frames})
                path->replace(seedMark, QString::number(seed));
            return generateOne(seeded, outputs.withReplaced(seedMark, QString::number(seed)),
                               batch);
        });
}

}  // namespace

Command generateCommand() {
    const QList<QCommandLineOption> options = {
        {"size",
         Text::tr("The map's cells. The default is 30x19, or 48x48 for a picture. A 3D map has a "
                  "depth too."),
         "WxH[xD]"},

        {"grid-seed",
         Text::tr("The seed of an irregular grid. With --grid, the default is the map's seed."),
         "N"},
        {"smooth", Text::tr("Terrains: draw autotiled borders between them.")},
        {"template",
         Text::tr("If the rules lack a tile, write its four sides as a picture to paint."), "file"},
    };
    return {
        "generate",
        "SOURCE -o FILE... [OPTION...]",
        Text::tr("Make a map and write it."),
        sourceHelp() +
            Text::tr("\n"
                     "Examples:\n"
                     "  tilewave generate island --size 64x40 --seed 7 -o map.png -o map.json\n"
                     "  tilewave generate island --border deep-sea --pin 15,9=mountain -o map.png\n"
                     "  tilewave generate Knots.xml --subset Dense --wrap xy -o knots.png\n"
                     "  tilewave generate Lake.png --symmetry 8 --seed 1..9 -o lake{seed}.png\n"
                     "  tilewave generate town --size 16x16x6 -o town.glb -o town.png\n"
                     "\n"
                     "Exit codes: 0 done, 1 bad input or a failed write, 2 wrong usage,\n"
                     "3 proved impossible, 4 budget spent. A run that fails changes no file."),
        outputOptions() + options + worldOptions() + solverOptions(Scope::WholeMap) + pinOptions() +
            goalOptions() + thingOptions() + sourceOptions() + teachingOptions(),
        runGenerate};
}

}  // namespace tilewave::cli
