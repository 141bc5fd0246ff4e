#include "app/cli/pin_options.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/guide_choice.h"
#include "core/files/size_limits.h"
#include "core/render/autotile/autotiles.h"
#include "core/text/failures.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

void applyPin(const QString& text, const Model& model, Settings& settings,
              ChunkedGrid<Pin>& given) {
    static const QRegularExpression form(
        R"(^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*(?:,\s*(-?\d{1,9})\s*)?=\s*(\S.*?)\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch())
        throw UsageError(
            Text::tr("--pin is \"%1\", and should be X,Y=TILE, such as 4,2=sand.").arg(text));
    const Place place{"--pin " + text};
    const Point point = requireCell(text.section(u'=', 0, 0), settings.size, place);
    const Pin pin = requirePin(parts.captured(4), model, place);
    const Pin earlier = given.at(point);
    if (earlier && earlier != pin)
        throw Clash(
            place.text() + ": " +
            describeClash({{.pin = earlier, .cell = point}, {.pin = pin, .cell = point}}, model));
    given.set(point, pin);
    settings.setPin(point, pin);
}

void applyBorder(const QString& text, const Model& model, Settings& settings) {
    const Place place{"--border " + text};
    const auto side = sideNamed(text.left(text.indexOf(u'=') + 1).remove(u'=').trimmed());
    if (side && (!model.rules.has(*side) || index(*side) >= cubeSides.size()))
        throw InputError(place, Text::tr("These rules are flat, so the map has no top or bottom."),
                         Text::tr("The sides are north, east, south and west."));
    const Pin pin = requirePin((side ? text.section(u'=', 1) : text).trimmed(), model, place);
    for (const Direction direction : model.rules.directions())
        if (side ? direction == *side : index(direction) < settings.border.size())
            settings.border[index(direction)] = pin;
}

}  // namespace

Pin requirePin(const QString& text, const Model& model, const Place& place) {
    constexpr qsizetype mostListed = 30;
    if (const std::optional<Pin> pin = pinNamed(text, model)) return *pin;
    QStringList names;
    for (const std::string& terrain : model.colourNames)
        if (terrain.size() > 1 && terrain != emptyTileName)
            names << QString::fromStdString(terrain);
    for (const Tile& tile : model.tiles)
        if (tile.variant == 0) names << labelOf(tile);
    if (names.size() > mostListed) names = names.first(mostListed) << Text::tr("and more");
    throw InputError(place, Text::tr("There is no tile called \"%1\".").arg(text),
                     Text::tr("Choose one of: %1.").arg(names.join(u", ")));
}

QStringList tileNamesIn(const QString& list, const Model& model) {
    QStringList names;
    const QStringList words = list.split(u',');
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString pair = words[i].trimmed() + u',' + words.value(i + 1).trimmed();
        const bool isPair = !pinNamed(words[i].trimmed(), model) && pinNamed(pair, model);
        names << (isPair ? pair : words[i].trimmed());
        i += qsizetype(isPair);
    }
    return names;
}

Point requireCell(const QString& text, Extent size, const Place& place) {
    const auto number = [&](int position) {
        return text.section(u',', position, position).toInt();
    };
    const Point cell{number(0), number(1), number(2)};
    if (!size.contains(cell))
        throw InputError(place, Text::tr("That cell is outside the %1 map.").arg(labelOf(size)),
                         Text::tr("Cells count from 0,0 at the top left."));
    return cell;
}

QList<QCommandLineOption> pinOptions() {
    return {{"pin",
             Text::tr("Put a tile in a cell. May be repeated. A bare name allows all of the tile's "
                      "variants; \"road 1\" is one of them."),
             "X,Y[,Z]=tile"},
            {"border",
             Text::tr("Put a tile in the outermost cells, or in those to the north, east, south or "
                      "west; in 3D also at the top or bottom. May be repeated."),
             "[side=]tile"},
            {"outline",
             Text::tr("Terrains: a picture whose bright pixels are to be land. It is stretched to "
                      "--size, if that is given."),
             "mask"},
            {"storeys",
             Text::tr("The town: its shape, row by row with / between. A digit is a house of that "
                      "many storeys, ~ is water and . is open ground."),
             "plan"}};
}

void applyOutline(const QCommandLineParser& parser, const Model& model, Settings& settings) {
    if (!parser.isSet("outline")) return;
    if (!suits(GuideKind::Landscape, model))
        throw UsageError(Text::tr("--outline is for terrains, such as the island's."));
    settings.outline = outlineOf(readLandMask(parser.value("outline")));
    if (!parser.isSet("size")) settings.resize(settings.outline.extent());
}

void applyStoreys(const QCommandLineParser& parser, const Model& model, Settings& settings) {
    if (!parser.isSet("storeys")) return;
    static const QRegularExpression form(R"(^[.~0-9]+(/[.~0-9]+)*$)");
    const QString plan = parser.value("storeys").simplified().remove(u' ');
    if (!plan.contains(form))
        throw UsageError(Text::tr("--storeys is \"%1\", and should be rows of digits, . and ~ with "
                                  "/ between them, such as .21~/.11~.")
                             .arg(plan));
    if (model.masses.empty()) throw UsageError(Text::tr("--storeys is for the town."));
    const QStringList rows = plan.split(u'/');
    Extent needed{0, int(rows.size()), 1};
    for (const QString& row : rows) needed.width = std::max(needed.width, int(row.size()));
    for (const QChar letter : plan) needed.depth = std::max(needed.depth, letter.digitValue() + 1);
    if (!parser.isSet("size")) {
        needed.depth = std::max(needed.depth, settings.size.depth);
        requireSolvableSize(model, needed, "--storeys");
        settings.resize(needed);
    }
    if (!settings.size.contains({needed.width - 1, needed.height - 1, needed.depth - 1}))
        throw InputError({"--storeys"},
                         Text::tr("The plan and its roofs need a map of %1.").arg(labelOf(needed)),
                         Text::tr("Give a larger --size, or none."));
    settings.massing = ChunkedGrid<Mass>(settings.size);
    forEachPoint(settings.size, [&](Point cell) {
        const QChar letter = rows.value(cell.y).leftJustified(cell.x + 1, u'.')[cell.x];
        const Mass open = letter == u'~' && cell.z == 0 ? Mass::Water : Mass::Open;
        settings.massing.set(cell, cell.z < letter.digitValue() ? Mass::Storey : open);
    });
}

void applyPinsAndBorder(const QCommandLineParser& parser, const Model& model, Settings& settings) {
    ChunkedGrid<Pin> given(settings.size);
    for (const QString& text : parser.values("pin")) applyPin(text, model, settings, given);
    QStringList borders = parser.values("border");
    // In 3D, a border for one side overrides one for all sides, in whichever order they are given.
    if (model.is3d())
        std::ranges::stable_partition(borders,
                                      [](const QString& text) { return !text.contains(u'='); });
    for (const QString& text : borders) applyBorder(text, model, settings);
}

}  // namespace tilewave::cli
