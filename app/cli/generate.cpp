// tilewave generate: makes a map, or a batch of them, and writes it.
#include <climits>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/goal_options.h"
#include "app/cli/option_values.h"
#include "app/cli/outputs.h"
#include "app/cli/pin_options.h"
#include "app/cli/source_options.h"
#include "app/cli/teaching_options.h"
#include "app/cli/terminal_job.h"
#include "core/engine/generation/generation.h"
#include "core/engine/solver/recorder.h"
#include "core/explain/findings.h"
#include "core/explain/lessons/lesson_file.h"
#include "core/explain/rule_pictures.h"
#include "core/files/size_limits.h"
#include "core/text/failures.h"
#include "core/text/goal_wording.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

void applyOptions(const QCommandLineParser& parser, Project& project, const QString& location) {
    const Model& model = *project.model;
    Settings settings = project.settings;
    applyOutline(parser, model, settings);
    const Extent size = sizeValue(parser, settings.size.depth).value_or(settings.size);
    requireSolvableSize(model, size,
                        parser.isSet("size") ? "--size " + parser.value("size") : location);
    settings.resize(size);
    settings.wrap = wrapValue(parser).value_or(settings.wrap);
    settings.order = orderValue(parser).value_or(settings.order);
    settings.coherence = coherenceValue(parser).value_or(settings.coherence);
    applyPinsAndBorder(parser, model, settings);
    applyGoalOptions(parser, model, settings);
    project.setSettings(settings);
    // A budget never changes a finished map.
    if (const auto budget = wholeNumber(parser, "budget", 0, LLONG_MAX))
        project.settings.budget = budget;

    if (parser.isSet("smooth") && !model.terrain)
        throw UsageError(Text::tr("--smooth is for terrains, such as the island's."));
    project.smooth = project.smooth || parser.isSet("smooth");
    project.mode = Mode::Terrain;
}

/// What is the same for every seed of a batch.
struct BatchOptions {
    QString location;
    Method method;
    bool keepsGoing;
    Handouts handouts;
    QString templatePath;
    bool listsShares;
};

void adviseOnMissingTile(const Project& project, const QString& templatePath) {
    const std::optional<MissingTile> hole = withProgress(
        Text::tr("Looking for the missing tile"),
        [&](Job& job) { return findMissingTile(*project.model, project.settings, job); });
    if (!hole) return;
    complain(describe(*hole, *project.model));
    if (!templatePath.isEmpty() && !project.model->is3d())
        savePicture(templatePath,
                    templateFor(*project.source, *hole,
                                project.source->art->tileSize() * project.model->window));
}

Exit exitOf(const MapResult& result) {
    if (result.finished()) return Exit::Done;
    if (result.outcome == Outcome::Solved) return Exit::BadInput;
    return result.outcome == Outcome::Impossible ? Exit::Impossible : Exit::BudgetSpent;
}

Exit solveAndWrite(Project project, const Outputs& outputs, const BatchOptions& batch) {
    const QString seed = QString::number(project.settings.seed);
    std::optional<Recorder> recorder;
    const auto solve = [&](Method method) {
        MapResult result = withProgress(Text::tr("Solving seed %1").arg(seed), [&](Job& job) {
            return Generation(*project.model, project.settings, job, method,
                              batch.handouts.areWanted() ? &recorder.emplace() : nullptr)
                .finish();
        });
        if (!result.finished())
            complain(Text::tr("%1, seed %2: %3")
                         .arg(batch.location, seed,
                              describeFailure(result, *project.model, project.settings)));
        return result;
    };
    MapResult result = solve(batch.method);
    const Exit exit = exitOf(result);
    if (batch.method == Method() && (exit != Exit::Done || !batch.templatePath.isEmpty()) &&
        result.clash.empty() && !result.unmetGoal)
        adviseOnMissingTile(project, batch.templatePath);
    // Error tiles are the last resort, unless they are the remedy that was asked for.
    const bool wasMarked = batch.method.remedy == Remedy::KeepGoing;
    if (exit != Exit::Done && batch.keepsGoing && !wasMarked)
        result = solve({Remedy::KeepGoing, batch.method.reach});
    if (recorder) batch.handouts.write(project, recorder->take(), outputs.scale());
    if (exit != Exit::Done && !batch.keepsGoing && !wasMarked) return exit;

    if (exit == Exit::Done) reportShares(project, result.map, batch.listsShares);
    project.map = TileCells(result.map);
    project.smooth = project.smooth && result.finished();
    outputs.write(project, result.finished() ? std::nullopt : std::optional(result.errors));
    return exit;
}

/// A project that was saved with its map keeps it, edits by hand and all.
Exit generateOne(Project project, const Outputs& outputs, const BatchOptions& batch) {
    outputs.requireWritable(project);
    if (!project.hasMap() || batch.handouts.areWanted() || batch.method != Method())
        return solveAndWrite(std::move(project), outputs, batch);
    if (project.brokenRules > 0) {
        complain(Text::tr("%1: The project's map breaks its rules (faults: %2). Repair it in the "
                          "editor, or give another seed.")
                     .arg(batch.location, Text::count(project.brokenRules)));
        return Exit::BadInput;
    }
    const TileMap cells = project.map.toGrid();
    if (const auto empty = std::ranges::count(cells.values(), TileId::None); empty > 0)
        complain(Text::tr("%1: The project's map has empty cells (%2), and is written as it is.")
                     .arg(batch.location, Text::count(empty)));
    for (const Goal& goal : project.settings.goals) {
        if (checkGoal(*project.model, cells, project.settings.wrap, goal).holds) continue;
        complain(Text::tr("%1: Edits to the project's map have undone the goal \"%2\". Generate it "
                          "again in the editor, or give another seed.")
                     .arg(batch.location, describe(goal, *project.model)));
        return Exit::BadInput;
    }
    reportShares(project, cells, batch.listsShares);
    outputs.write(project);
    return Exit::Done;
}

/// A lesson stands for its first run.
std::pair<Project, Method> startFrom(const QCommandLineParser& parser, const QString& location) {
    if (!isLessonName(location)) return {projectFrom(parser, location), {}};
    const Lesson lesson = withProgress(Text::tr("Reading %1").arg(location),
                                       [&](Job& job) { return loadLesson(location, job); });
    return {Project(lesson.generatorOf(0)), lesson.runs.front().method};
}

Exit runGenerate(const QCommandLineParser& parser) {
    const QString location = onlyArgument(parser, "SOURCE");
    const std::optional<SeedRange> range = seedValue(parser);
    const Handouts handouts(parser);
    const Outputs outputs(parser, handouts.areWanted());
    requireSeedMarks(range, outputs.paths() + QStringList{handouts.log, handouts.frames});

    applyThreads(parser);
    std::pair<Project, Method> start = startFrom(parser, location);
    Project& project = start.first;
    const BatchOptions common{
        location, methodFrom(parser, start.second), parser.isSet("keep-going"),
        handouts, parser.value("template"),         parser.isSet("shares")};
    applyOptions(parser, project, location);
    const std::uint64_t own = project.settings.seed;
    return runBatch(
        {range.value_or(SeedRange{own, own}), workingMemory(*project.model, project.settings.size),
         !common.keepsGoing},
        [&](std::uint64_t seed) {
            Project seeded = project;
            Settings settings = project.settings;
            settings.seed = seed;
            seeded.setSettings(settings);
            BatchOptions batch = common;
            for (QString* path : {&batch.templatePath, &batch.handouts.log, &batch.handouts.frames})
                path->replace(seedMark, QString::number(seed));
            return generateOne(std::move(seeded),
                               outputs.withReplaced(seedMark, QString::number(seed)), batch);
        });
}

}  // namespace

Command generateCommand() {
    const QList<QCommandLineOption> options = {
        {"size",
         Text::tr("The map's cells. The default is 30x19, or 48x48 for a picture. A 3D map has a "
                  "depth too."),
         "WxH[xD]"},
        {"wrap", Text::tr("Make a map that tiles seamlessly."), "x|y|xy"},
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
        outputOptions() + options + solverOptions() + pinOptions() + goalOptions() +
            sourceOptions() + teachingOptions(),
        runGenerate};
}

}  // namespace tilewave::cli
