// tilewave rules: the tiles, sides and problems of a rule set.
#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/source_options.h"
#include "app/cli/terminal_job.h"
#include "core/explain/findings.h"
#include "core/explain/rule_pictures.h"
#include "core/explain/terrain_findings.h"
#include "core/explain/thing_list.h"
#include "core/export/exporting.h"
#include "core/files/json_text.h"
#include "core/sources/sheets/recipe_source.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

std::vector<Direction> sidesOf(const Model& model) {
    std::vector<Direction> sides(clockwiseSidesOf(model.rules.shape()).begin(),
                                 clockwiseSidesOf(model.rules.shape()).end());
    if (model.is3d()) sides.insert(sides.end(), {Direction::Up, Direction::Down});
    return sides;
}

std::size_t partnersOf(const Model& model, StateId state, Direction side) {
    return countStates(model.rules.side(side).allowed(state));
}

std::string thingText(const ListedThing& listed) {
    return jsonObject({{"x", std::to_string(listed.cell.x)},
                       {"y", std::to_string(listed.cell.y)},
                       {"width", std::to_string(listed.thing->size.width)},
                       {"height", std::to_string(listed.thing->size.height)},
                       {"copies", std::to_string(listed.copies)}});
}

std::string findingText(const Finding& finding) {
    JsonMembers members = {{"kind", jsonString(finding.kind)},
                           {"tiles", jsonIntegers(finding.states)},
                           {"text", jsonString(finding.text)}};
    if (finding.side) members.emplace_back("side", jsonString(nameOf(*finding.side)));
    return jsonObject(members);
}

void printJson(const Generator& generator, const std::vector<Finding>& findings) {
    const Model& model = *generator.model;
    std::vector<std::string> tiles;
    for (const SideLabels& labels : labelsOf(generator)) {
        const StateId state = stateAt(tiles.size());
        const Tile& tile = model.tiles[index(model.tileOf(state))];
        std::vector<std::string> sides;
        for (const Direction side : sidesOf(model))
            sides.push_back(
                jsonObject({{"side", jsonString(nameOf(side))},
                            {"label", jsonString(labels[index(side)])},
                            {"partners", std::to_string(partnersOf(model, state, side))}}));
        tiles.push_back(jsonObject({{"name", jsonString(QString::fromStdString(tile.name))},
                                    {"variant", std::to_string(tile.variant)},
                                    {"weight", jsonNumber(model.rules.givenWeight(state))},
                                    {"sides", jsonList(sides)}}));
    }
    JsonMembers members = {{"pattern", std::to_string(model.window)},
                           {"tiles", jsonLines(tiles)},
                           {"problems", jsonLines(findings, findingText)}};
    if (!model.colourNames.empty())
        members.insert(
            members.end(),
            {{"terrains", jsonStrings({model.colourNames.begin() + 1, model.colourNames.end()})},
             {"missingTransitions", jsonLines(findingsOnTerrains(model), findingText)}});
    if (model.example.isForPatches)
        members.emplace_back("things", jsonLines(listThings(*model.example), thingText));
    if (const auto& borders = generator.source->borders)
        members.insert(members.end(), {{"tolerance", jsonNumber(borders->tenths / 10.0)},
                                       {"hasGap", jsonFlag(borders->proposal.hasGap)}});
    print(QString::fromStdString('{' + jsonSections(members) + '}'));
}

void printText(const Generator& generator, const std::vector<Finding>& findings) {
    const Model& model = *generator.model;
    QStringList sides;
    for (const Direction side : sidesOf(model)) sides << titleOf(side, model.rules.shape());
    const QString last = sides.takeLast();
    QStringList lines(
        (model.is3d()
             ? Text::tr("Index  Tile                 Weight  Socket (partners) to the %1 and %2")
             : Text::tr("Index  Tile                 Weight  Label (partners) to the %1 and %2"))
            .arg(sides.join(u", "), last));
    for (const SideLabels& labels : labelsOf(generator)) {
        const StateId state = stateAt(lines.size() - 1);
        QString line = QStringLiteral("%1  %2 %3")
                           .arg(QString::number(index(state)).rightJustified(5),
                                nameOf(model, state).leftJustified(20),
                                QString::number(model.rules.givenWeight(state)).rightJustified(6));
        for (const Direction side : sidesOf(model))
            line += QStringLiteral("  %1 (%2)")
                        .arg(labels[index(side)].isEmpty() ? "-" : labels[index(side)])
                        .arg(partnersOf(model, state, side))
                        .leftJustified(12);
        lines << line;
    }
    lines << QString();
    if (model.example.isForPatches) {
        for (const ListedThing& listed : listThings(*model.example))
            lines << Text::tr("Thing at %1,%2: %3, copies: %4")
                         .arg(listed.cell.x)
                         .arg(listed.cell.y)
                         .arg(labelOf(listed.thing->size))
                         .arg(listed.copies);
        lines << QString();
    }
    if (generator.source->borders) lines << describe(*generator.source->borders);
    for (const Finding& finding : findingsOnTerrains(model)) lines << finding.text;
    for (const Finding& finding : findings) lines << finding.text;
    lines << (findings.empty() ? Text::tr("No problems.")
                               : Text::tr("Problems: %1.").arg(findings.size()));
    print(lines.join(u'\n'));
}

Exit runRules(const QCommandLineParser& parser) {
    const QStringList outputs = parser.values("output");
    for (const QString& path : outputs)
        if (!path.endsWith(u".png", Qt::CaseInsensitive) &&
            !path.endsWith(u".twrules", Qt::CaseInsensitive))
            throw UsageError(Text::tr("\"%1\" should end in .png or .twrules.").arg(path));
    const WorkLayer work = workLayerFrom(parser, onlyArgument(parser, "SOURCE"));
    const Generator& generator = work.generator();
    const std::vector<Finding> findings =
        withProgress(Text::tr("Checking the rules"), [&](Job& job) {
            for (const QString& path : outputs)
                path.endsWith(u".twrules", Qt::CaseInsensitive)
                    ? exportProject({path}, {.project = work.project, .layer = work.id}, job)
                    : savePicture(path, tileGuideOf(generator, job));
            return findingsOn(generator, job);
        });
    (parser.isSet("json") ? printJson : printText)(generator, findings);
    return parser.isSet("strict") && !findings.empty() ? Exit::Impossible : Exit::Done;
}

}  // namespace

Command rulesCommand() {
    const QList<QCommandLineOption> options = {
        {{"o", "output"},
         Text::tr("Write the tile guide as a .png, or the rules for a game as .twrules."),
         "file"},
        forceOption(),
        {"json", Text::tr("Print JSON.")},
        {"strict", Text::tr("Exit with 3 if there is a problem.")},
    };
    return {
        "rules",
        "SOURCE [OPTION...]",
        Text::tr("List the tiles, sides and problems of a rule set."),
        sourceHelp() +
            Text::tr("\nExample:\n  tilewave rules tiles.png --sheet --tile-size 16 -o guide.png"),
        options + sourceOptions(),
        runRules,
        /*editsArgument=*/false,
        /*drawsText=*/true};
}

}  // namespace tilewave::cli
