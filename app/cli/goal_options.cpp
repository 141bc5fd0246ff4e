#include "app/cli/goal_options.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/pin_options.h"
#include "app/cli/region_options.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/goals/goal_type.h"
#include "core/engine/guides/mix_table.h"
#include "core/engine/map/guide_choice.h"
#include "core/explain/terrain_findings.h"
#include "core/sources/walkable.h"
#include "core/text/goal_wording.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

const QString cellForm = R"((-?\d{1,9}\s*,\s*-?\d{1,9}(?:\s*,\s*-?\d{1,9})?))";

/// Reads the values of one option.
class OptionReader {
public:
    OptionReader(const QString& option, QString text, const Model& model)
        : option_(option),
          text_(std::move(text)),
          model_(model),
          place_{"--" + option + u' ' + text_} {}

    /// `example` is a value of that form.
    QRegularExpressionMatch parts(const QString& form, const QString& example) const {
        QRegularExpressionMatch match =
            QRegularExpression(QRegularExpression::anchoredPattern(form)).match(text_.trimmed());
        if (!match.hasMatch()) reject(example);
        return match;
    }

    [[noreturn]] void reject(const QString& example) const {
        throw UsageError(
            Text::tr("--%1 is \"%2\", and should be like %3.").arg(option_, text_, example));
    }

    Pin pin(const QString& name) const { return requirePin(name.trimmed(), model_, place_); }
    /// A terrain's name or else a tile's, as the model spells it.
    std::string name(const QString& name) const {
        for (const std::string& terrain : model_.colourNames)
            if (terrain != emptyTileName &&
                name.trimmed().compare(QString::fromStdString(terrain), Qt::CaseInsensitive) == 0)
                return terrain;
        return model_.tiles[index(pin(name).tile)].name;
    }
    Point cell(const QString& text, Extent size) const { return requireCell(text, size, place_); }

    std::vector<std::string> names(const QString& list) const {
        std::vector<std::string> found;
        for (const QString& word : tileNamesIn(list, model_)) found.push_back(name(word));
        return found;
    }

    Goal checked(Goal goal) const {
        if (goal.byRoads && std::ranges::max(passagesOf(model_, goal)) == 0)
            throw InputError(
                place_, Text::tr("The rules show no side by which a road leaves these tiles."),
                Text::tr("Name all the tiles that carry the road, or join them through tiles."));
        return goal;
    }

private:
    QString option_;
    QString text_;
    const Model& model_;
    Place place_;
};

void applyMix(const OptionReader& reader, std::map<std::string, double>& mix) {
    static const QRegularExpression share(
        R"((.[^=]*(?:=[^=,]*)*?)=\s*(\d+(?:\.\d*)?)\s*%?\s*(?:,|$))");
    const QString example = "forest=30,sea=20";
    for (const auto& match :
         share.globalMatch(reader.parts("(?:" + share.pattern() + ")+", example).captured()))
        mix[reader.name(match.captured(1))] = match.captured(2).toDouble();
    double total = 0;
    for (const auto& [name, percent] : mix) total += percent;
    if (total > 100.5)
        throw UsageError(Text::tr("--mix adds up to %1%, and there is only 100%.").arg(total));
    for (auto& [name, percent] : mix) percent = std::min(percent, 100.0);
}

void applySketch(const OptionReader& reader, Settings& settings) {
    const auto parts =
        reader.parts(R"((-?\d{1,9}\s*,\s*-?\d{1,9})\s*,\s*(\d{1,4})\s*=(.+))", "20,12,6=forest");
    const Point centre = reader.cell(parts.captured(1), settings.size);
    const Pin tile = reader.pin(parts.captured(3));
    if (!settings.sketch.hasCells()) settings.sketch = ChunkedGrid<Pin>(settings.size);
    strokeOf(settings.size, centre, centre, 2 * parts.captured(2).toInt() + 1)
        .forEachSet([&](Point cell, bool) { settings.sketch.set(cell, tile); });
}

Goal goalFrom(const GoalType& type, bool byRoads, const OptionReader& reader, const Source& source,
              Extent size) {
    if (!type.choices.empty()) {
        const QStringList choices = choicesOf(type);
        return {.type = &type,
                .choice = std::size_t(
                    choices.indexOf(reader.parts(choices.join(u'|'), type.example).captured()))};
    }
    const int cells = int(type.cells.size());
    const int numbers = int(type.numbers.size());
    QString form = "(.+)";
    if (cells > 0) form.prepend(QStringList(cells, cellForm).join(R"(\s*:\s*)") + R"(\s*=)");
    for (int i = 0; i < numbers; ++i)
        form += i == 0 ? R"(=\s*(\d{1,9}))" : R"((?:\s*\.\.\s*(\d{1,9}))?)";
    const auto parts = reader.parts(form, type.example);

    Goal goal{.type = &type, .byRoads = byRoads};
    for (int i = cells + 2; i < cells + 2 + numbers; ++i)
        goal.numbers.push_back(parts.hasCaptured(i) ? parts.captured(i).toULongLong()
                                                    : goal.numbers.back());
    if (!std::ranges::is_sorted(goal.numbers)) reader.reject(type.example);
    const QString names = parts.captured(cells + 1).trimmed();
    if (names == walkableName && !pinNamed(names, source.model))
        goal = aboutWalkable(goal, source);
    else
        goal.tiles = reader.names(names);
    for (int i = 1; i <= cells; ++i) goal.cells.push_back(reader.cell(parts.captured(i), size));
    return reader.checked(goal);
}

std::optional<std::array<Point, 2>> areaValue(const QCommandLineParser& parser, Extent size) {
    const QList<QRect> blocks = blockValues(parser, "within");
    if (blocks.isEmpty()) return std::nullopt;
    if (blocks.size() > 1 || std::ranges::none_of(goalTypes, [&](const GoalType* type) {
            return type->takesArea && parser.isSet(type->plain.option);
        }))
        throw UsageError(Text::tr("--within is given once, with --apart or --reflect."));
    const QRect block = blocks.front();
    if (!QRect(0, 0, size.width, size.height).contains(block))
        throw InputError({"--within " + parser.value("within")},
                         Text::tr("The region reaches outside the %1 x %2 map.")
                             .arg(size.width)
                             .arg(size.height),
                         Text::tr("Cells count from 0,0 at the top left."));
    return std::array{Point{block.left(), block.top()},
                      Point{block.right(), block.bottom(), size.depth - 1}};
}

/// The order of goals decides the map. Those with the least freedom come first: goals between given
/// cells, and of each type the form by roads.
void addGoals(const QCommandLineParser& parser, const Generator& generator, Settings& settings) {
    const auto area = areaValue(parser, settings.size);
    const auto add = [&](const GoalType& type, const char* option, bool byRoads) {
        for (const QString& text : parser.values(option)) {
            Goal goal = goalFrom(type, byRoads, {option, text, *generator.model}, *generator.source,
                                 settings.size);
            if (type.takesArea) goal.area = area;
            if (std::ranges::count(settings.goals, goal) == 0) settings.goals.push_back(goal);
        }
    };
    std::array types = goalTypes;
    std::ranges::stable_partition(types, [](const GoalType* type) { return !type->cells.empty(); });
    for (const GoalType* type : types) {
        if (type->byRoads) add(*type, type->byRoads->option, true);
        add(*type, type->plain.option, false);
    }
}

}  // namespace

QList<QCommandLineOption> goalOptions() {
    QList<QCommandLineOption> options = {
        {"mix",
         Text::tr("The shares of the map that tiles should have. The rest goes by the weights."),
         "tile=percent,..."},

        {"sketch",
         Text::tr("Make a tile likely within a radius of a cell. The rules always win. May be "
                  "repeated."),
         "X,Y,R=tile"},
        {"shares", Text::tr("List each tile's share of the map, beside the one that was wanted.")}};
    for (const GoalType* type : goalTypes)
        for (const std::optional<GoalForm>& form : {std::optional(type->plain), type->byRoads})
            if (form) options.append({form->option, Text::tr(form->help), type->syntax});
    options.append({"within", Text::tr("Keep --apart and --reflect to these cells."), "X,Y,W,H"});
    return options;
}

void applyGoalOptions(const QCommandLineParser& parser, const Generator& generator,
                      Settings& settings) {
    const Model& model = *generator.model;
    for (const QString option : {"feature-size", "shape"})
        if (parser.isSet(option) && !suits(GuideKind::Landscape, model))
            throw UsageError(
                Text::tr("--%1 is for terrains. For other rules, --coherence makes patches larger.")
                    .arg(option));
    for (const QString option : {"feature-size", "shape", "sketch"})
        if (parser.isSet(option) && !takesGuide(model, settings))
            throw UsageError(
                Text::tr("--%1 guides the auto order, and the textbook orders take no guide.")
                    .arg(option));

    if (parser.isSet("mix")) settings.mix.clear();
    for (const QString& text : parser.values("mix")) applyMix({"mix", text, model}, settings.mix);
    if (!mixesColours(model, settings) && std::ranges::any_of(settings.mix, [&](const auto& share) {
            return share.first != emptyTileName && colourNamed(model, share.first);
        }))
        throw UsageError(Text::tr("--mix takes either terrains or tiles, and not both."));
    for (const QString& text : parser.values("sketch"))
        applySketch({"sketch", text, model}, settings);
    addGoals(parser, generator, settings);
}

void reportShares(const Generator& generator, const TileMap& map, bool inFull) {
    constexpr double worthSaying = 0.05;
    const Model& model = *generator.model;
    const bool hasMix = !generator.settings.mix.empty();
    if (!inFull && !hasMix) return;
    const MixTable mix(model, generator.settings);
    const Shares& wanted = mix.wanted;
    const Shares reached = mix.reachedIn(map);
    const QString summary = Text::tr("Seed %1: %2")
                                .arg(QString::number(generator.settings.seed),
                                     describeDistance(reached, wanted, hasMix));
    for (const Finding& finding :
         hasMix ? findingsOnTerrains(model, generator.settings) : std::vector<Finding>())
        if (finding.kind == u"no-transition") complain(finding.text);
    if (!inFull) {
        if (distanceBetween(reached, wanted) > worthSaying)
            complain(summary + u' ' + Text::tr("--shares lists the tiles."));
        return;
    }
    const auto row = [](const QString& a, const QString& b, const QString& name) {
        return QStringLiteral("%1 %2  %3").arg(a.rightJustified(8), b.rightJustified(8), name);
    };
    QStringList lines = {summary, row(Text::tr("wanted"), Text::tr("reached"), Text::tr("tile"))};
    for (std::size_t i = 0; i < wanted.size(); ++i)
        lines << row(percentText(wanted[i]), percentText(reached[i]),
                     QString::fromStdString(mix.names[i]));
    print(lines.join(u'\n'));
}

}  // namespace tilewave::cli
