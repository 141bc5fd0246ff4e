// tilewave generate: makes a map, or a batch of them, and writes it.
#include <climits>

#include "app/cli/commands.h"
#include "app/cli/option_values.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "core/io/maps/map_export.h"
#include "core/io/size_limits.h"
#include "core/io/text.h"
#include "core/io/wording.h"
#include "core/map/generation.h"

namespace tilewave::cli {
namespace {

const QString seedMark = QStringLiteral("{seed}");

QStringList outputsFrom(const QCommandLineParser& parser, bool isBatch) {
    QStringList outputs = parser.values("output");
    if (outputs.isEmpty()) throw UsageError(Text::tr("Say where to write the map, with -o FILE."));
    for (const QString& output : outputs) {
        if (!mapFormatOf(output))
            throw UsageError(Text::tr("\"%1\" should end in .png or .json.").arg(output));
        if (isBatch && !output.contains(seedMark))
            throw UsageError(Text::tr("With a range of seeds, \"%1\" needs %2 in its name, or each "
                                      "map would replace the last.")
                                 .arg(output, seedMark));
    }
    return outputs;
}

Settings settingsFrom(const QCommandLineParser& parser, Settings settings) {
    settings.size = sizeValue(parser).value_or(settings.size);
    settings.wrap = wrapValue(parser).value_or(settings.wrap);
    settings.order = orderValue(parser).value_or(settings.order);
    settings.coherence = coherenceValue(parser).value_or(settings.coherence);
    if (const auto budget = wholeNumber(parser, "budget", 0, LLONG_MAX)) settings.budget = budget;
    return settings;
}

Exit generateOne(const Source& source, const Settings& settings, QStringList outputs, int scale) {
    const QString seed = QString::number(settings.seed);
    outputs.replaceInStrings(seedMark, seed);
    requireExportable(outputs, settings.size, *source.art, scale);

    MapResult result = withProgress(Text::tr("Solving seed %1").arg(seed), [&](Job& job) {
        return generate(source.model, settings, job);
    });
    if (!result.finished()) {
        complain(Text::tr("%1, seed %2: %3")
                     .arg(source.request.location, seed,
                          describeFailure(result, source.model, settings)));
        if (result.outcome == Outcome::Impossible) return Exit::Impossible;
        return result.outcome == Outcome::GaveUp ? Exit::BudgetSpent : Exit::BadInput;
    }
    const MapExport content{
        {source.model.tiles, std::move(result.map), settings.seed, settings.wrap},
        source.art,
        scale};
    withProgress(Text::tr("Writing %1").arg(outputs.join(u", ")),
                 [&](Job& job) { exportMap(outputs, content, job); });
    return Exit::Done;
}

Exit run(const QCommandLineParser& parser) {
    const QString location = onlyArgument(parser, "SOURCE");
    const std::optional<SeedRange> range = seedValue(parser);
    const QStringList outputs = outputsFrom(parser, range && range->first != range->last);
    const int scale = int(wholeNumber(parser, "scale", 1, INT_MAX).value_or(1));

    const Source source = sourceFrom(parser, location);
    Settings settings = settingsFrom(parser, source.defaults);
    requireSolvableSize(source.model, settings.size,
                        parser.isSet("size") ? "--size " + parser.value("size") : location);

    const SeedRange seeds = range.value_or(SeedRange{settings.seed, settings.seed});
    Exit worst = Exit::Done;
    for (settings.seed = seeds.first;; ++settings.seed) {
        const Exit exit = generateOne(source, settings, outputs, scale);
        // One seed's bad luck does not stop a batch, but a proof holds for all of them.
        if (exit != Exit::Done && exit != Exit::BudgetSpent) return exit;
        worst = std::max(worst, exit);
        if (settings.seed == seeds.last) return worst;
    }
}

}  // namespace

Command generateCommand() {
    const QList<QCommandLineOption> options = {
        {{"o", "output"},
         Text::tr("Write a .png or .json file. May be repeated. {seed} in the name is replaced."),
         "file"},
        {"size", Text::tr("The map's cells. The default is 30x19, or 48x48 for a picture."), "WxH"},
        {"seed", Text::tr("The seed, 1 by default. A range such as 1..20 makes a batch."),
         "N|A..B"},
        {"coherence",
         Text::tr("1 to 10: how strongly a tile draws more of itself. The default is 2.5 for the "
                  "island, and otherwise 1, which is none."),
         "X"},
        {"order",
         Text::tr("auto, the default, makes the best map. entropy, fewest and scanline are the "
                  "textbook orders."),
         "name"},
        {"wrap", Text::tr("Make a map that tiles seamlessly."), "x|y|xy"},
        {"scale", Text::tr("Pictures use the tiles' own pixels, times N."), "N"},
        {"budget",
         Text::tr("Give up after this many choices, undone ones included. The default is a million "
                  "plus 50 a cell."),
         "steps"},
    };
    return {"generate",
            "SOURCE -o FILE... [OPTION...]",
            Text::tr("Make a map and write it."),
            sourceHelp() +
                Text::tr("\n"
                         "Examples:\n"
                         "  tilewave generate island --size 64x40 --seed 7 -o map.png -o map.json\n"
                         "  tilewave generate Knots.xml --subset Dense --wrap xy -o knots.png\n"
                         "  tilewave generate Lake.png --symmetry 8 --seed 1..9 -o lake{seed}.png\n"
                         "\n"
                         "Exit codes: 0 done, 1 bad input or a failed write, 2 wrong usage,\n"
                         "3 proved impossible, 4 budget spent. A run that fails changes no file."),
            options + sourceOptions(),
            run};
}

}  // namespace tilewave::cli
