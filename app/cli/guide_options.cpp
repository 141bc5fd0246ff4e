#include "app/cli/guide_options.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "app/cli/terminal_job.h"
#include "core/document/likeness.h"
#include "core/engine/map/guide_choice.h"
#include "core/explain/thing_list.h"
#include "core/files/input_error.h"
#include "core/text/likeness_wording.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

void applyThing(const QString& text, const Example& example, Settings& settings) {
    static const QRegularExpression form(R"(^\s*(\d{1,8})\s*,\s*(\d{1,8})\s*=\s*(\w+)\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    const qsizetype frequency = frequencyNames().indexOf(parts.captured(3).toLower());
    if (frequency < 0)
        throw UsageError(Text::tr("--thing is \"%1\", and should be a cell of the example and one "
                                  "of %2, such as 12,7=unique.")
                             .arg(text, frequencyNames().join(u", ")));
    const Thing* thing = thingAt(example, {parts.captured(1).toInt(), parts.captured(2).toInt()});
    if (thing == nullptr)
        throw InputError({"--thing " + text},
                         Text::tr("No thing was found in that cell of the example."),
                         Text::tr("'tilewave rules' lists the things."));
    settings.things[thing->key] = Frequency(frequency);
}

}  // namespace

QList<QCommandLineOption> thingOptions() {
    return {{"thing",
             Text::tr("Patches: make the house, tree or other thing in that cell of the example "
                      "absent, unique, rarer or commoner. May be repeated."),
             "X,Y=how"},
            {"likeness", Text::tr("Patches: print how much of the example's mix the new cells "
                                  "keep, and how much of them is copied.")}};
}

void applyGuideOptions(const QCommandLineParser& parser, const Model& model, Settings& settings) {
    if (parser.isSet("guide") && settings.guide != GuideKind::Auto &&
        guideInUse(model, settings) != settings.guide)
        throw UsageError(
            suits(settings.guide, model)
                ? Text::tr("--%1 guides the auto order, and the textbook orders take no guide.")
                      .arg("guide")
                : Text::tr("--guide landscape is for terrains, and --guide patches for pictures "
                           "and example maps."));
    for (const QString option : {"thing", "invention", "likeness"})
        if (parser.isSet(option) && guideInUse(model, settings) != GuideKind::Patches)
            throw UsageError(Text::tr("--%1 is for maps that are made of patches: of an example of "
                                      "tiles with no --pattern, or under --guide patches.")
                                 .arg(option));
    for (const QString& text : parser.values("thing")) applyThing(text, *model.example, settings);
}

void reportLikeness(const Generator& generator, const Region& cells, std::uint64_t seed,
                    bool inFull) {
    const std::optional<Likeness> likeness =
        withProgress(Text::tr("Comparing the map with its example"),
                     [&](const Job& job) { return likenessOf(generator, cells, job); });
    if (!likeness) return;
    const QString figures = Text::tr("Seed %1: %2").arg(QString::number(seed), describe(*likeness));
    if (inFull) print(figures + Text::tr(", cells of altered things %1").arg(likeness->strays));
    if (const QString warning = warningOn(*likeness); !warning.isEmpty())
        complain(figures + ". " + warning);
}

}  // namespace tilewave::cli
