#include "app/cli/kit_options.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/pin_options.h"
#include "core/document/pair_edits.h"
#include "core/sources/kit/boundary_modules.h"
#include "core/sources/kit/kit.h"
#include "core/sources/town/town.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

struct FaceSetting {
    QString module;
    Direction side;
    QString value;
};

FaceSetting faceSettingOf(const QString& option, const QString& text) {
    static const QRegularExpression form(
        R"(^\s*(.+?)\.(east|west|south|north|top|bottom|south-west|north-east)\s*=\s*(\S.*?)\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch())
        throw UsageError(
            Text::tr("--%1 is \"%2\", and should be NAME.SIDE=NAME, such as ground.top=wall.")
                .arg(option, text));
    return {parts.captured(1), *sideNamed(parts.captured(2)), parts.captured(3)};
}

std::vector<double> numbersIn(const QCommandLineParser& parser, const QString& option,
                              QChar between, std::pair<qsizetype, qsizetype> counts, double least,
                              double most, const QString& expected) {
    std::vector<double> numbers;
    for (const QString& part : parser.value(option).toLower().split(between)) {
        bool isNumber = false;
        numbers.push_back(part.toDouble(&isNumber));
        if (!isNumber || !(numbers.back() >= least) || numbers.back() > most)
            rejectValue(parser, option, expected);
    }
    if (std::ssize(numbers) < counts.first || std::ssize(numbers) > counts.second)
        rejectValue(parser, option, expected);
    return numbers;
}

void applyFrame(const QCommandLineParser& parser, KitRecipe& kit) {
    if (parser.isSet("cell")) {
        const auto sides = numbersIn(parser, "cell", u'x', {1, 2}, smallestKitCell, largestKitCell,
                                     Text::tr("a width, or a width and a height, such as 4x3"));
        kit.cell = {sides.front(), sides.back()};
    }
    if (parser.isSet("pivot")) {
        const auto shares = numbersIn(parser, "pivot", u',', {3, 3}, 0, 1,
                                      Text::tr("three numbers from 0 to 1, such as 0.5,0.5,0"));
        kit.pivot = {float(shares[0]), float(shares[1]), float(shares[2])};
    }
    if (parser.isSet("tolerance"))
        kit.tolerance =
            numbersIn(parser, "tolerance", u' ', {1, 1}, 0, largestKitTolerance,
                      Text::tr("a number from %1 to %2").arg(0).arg(largestKitTolerance))
                .front();
    if (!parser.isSet("up")) return;
    const qsizetype axis = QStringList{"y", "z"}.indexOf(parser.value("up").trimmed().toLower());
    if (axis < 0) rejectValue(parser, "up", Text::tr("one of %1").arg("y, z"));
    kit.isZUp = axis == 1;
}

void requireNamedModules(const QCommandLineParser& parser, const Kit& kit) {
    QStringList names =
        parser.values("mirror") + parser.values("no-turn") + parser.values("without");
    for (const QString& text : parser.values("socket"))
        names << faceSettingOf("socket", text).module;
    for (const QString& text : parser.values("base")) names << text.section(u'=', 0, 0).trimmed();
    for (const QString& name : names)
        if (std::ranges::count(kit.set->shapes, name.toStdString(), &Shape::name) == 0)
            throw InputError({name}, Text::tr("The kit has no module of that name."),
                             Text::tr("'tilewave rules' lists the tiles."));
}

BigTile bigTileOf(const QString& text, const Model& model) {
    static const QRegularExpression form(R"(^\s*(\d{1,2})x(\d{1,2})(?:x(\d{1,2}))?\s*=(.+)$)");
    const QRegularExpressionMatch parts = form.match(text);
    const QStringList names = tileNamesIn(parts.captured(4), model);
    BigTile big({parts.captured(1).toInt(), parts.captured(2).toInt(),
                 std::max(1, parts.captured(3).toInt())});
    const bool fits = std::ssize(big.values()) == names.size();
    for (qsizetype i = 0; fits && i < names.size(); ++i)
        big[Cell(i)] =
            names[i] == u"-" ? TileId::None : requirePin(names[i], model, {"--big " + text}).tile;
    if (!fits || !canJoin(model, big))
        throw UsageError(Text::tr("--big is \"%1\", and should be a size and a different tile for "
                                  "each of its cells, such as 2x1=head,tail.")
                             .arg(text));
    return big;
}

}  // namespace

QList<QCommandLineOption> kitOptions() {
    return {
        {"cell",
         Text::tr(
             "Kits: a cell's width and height in the models' units. By default it is guessed."),
         "W[xH]"},
        {"up", Text::tr("Kits: the axis that is up in glTF and OBJ files. The default is y."),
         "y|z"},
        {"pivot",
         Text::tr("Kits: where the models' origin lies in a cell, from 0 to 1 eastwards, "
                  "southwards and upwards. By default it is guessed."),
         "X,Y,Z"},
        {"socket", Text::tr("Kits: give a face this socket. May be repeated."),
         "module.side=socket"},
        {"base",
         Text::tr("Kits: stand the module on another in the same cell, as a wall on a floor. May "
                  "be repeated."),
         "module=module"},
        {"proposals",
         Text::tr("Kits: whether the ground, bases, weights and faces that look alike are guessed. "
                  "They are, unless you correct sockets, bases, pairs or edges yourself."),
         "on|off"},
        {"mirror", Text::tr("Kits: let the module be mirrored. May be repeated."), "module"},
        {"no-turn", Text::tr("Kits: keep the module from turning. May be repeated."), "module"},
        {"without", Text::tr("Kits: leave the module out. May be repeated."), "module"},
        {"below", Text::tr("3D: the module that is taken to lie under the map; or filled, or any."),
         "module"},
        {"above", Text::tr("3D: the same, over the map."), "module"},
        {"around", Text::tr("3D: the same, round the map."), "module"},
        {"allow",
         Text::tr("Let the second tile stand on that side of the first; in a kit, however the pair "
                  "is turned. May be repeated."),
         "tile.side=tile"},
        {"forbid", Text::tr("The opposite of --allow. May be repeated."), "tile.side=tile"},
        {"big",
         Text::tr("Make tiles the parts of one big tile, which is never cut. They are listed row "
                  "by row, from the lowest floor, with - for a gap. May be repeated."),
         "WxH[xD]=tile,..."}};
}

bool correctsKit(const QCommandLineParser& parser) {
    return std::ranges::any_of(
        std::array{"socket", "base", "tolerance", "allow", "forbid", "below", "above", "around"},
        [&](const char* option) { return parser.isSet(option); });
}

void applyKitOptions(const QCommandLineParser& parser, SourceRequest& request) {
    for (std::size_t i = 0; i < boundaryNames.size(); ++i)
        if (const QString name = parser.value(boundaryNames[i]).trimmed();
            parser.isSet(boundaryNames[i]))
            request.boundary[i] = name == u"any" ? QString() : name;
    if (request.location == townName && request.kit && parser.optionNames().contains("storeys"))
        request.kit->buildsByShape = true;
    for (const QString option :
         {"cell", "up", "pivot", "socket", "base", "mirror", "no-turn", "without", "proposals"})
        if (parser.isSet(option) && !request.kit)
            throw UsageError(Text::tr("--%1 is for a folder of 3D modules, and %2 is not one.")
                                 .arg(option, request.location));
    if (!request.kit) return;
    applyFrame(parser, *request.kit);
    if (parser.isSet("proposals")) {
        const qsizetype choice =
            QStringList{"off", "on"}.indexOf(parser.value("proposals").trimmed().toLower());
        if (choice < 0) rejectValue(parser, "proposals", Text::tr("one of %1").arg("on, off"));
        request.kit->proposesUse = choice == 1;
    }
    auto& notes = request.kit->notes;
    for (const QString& name : parser.values("mirror")) notes[name.toStdString()].mirrors = true;
    for (const QString& name : parser.values("no-turn")) notes[name.toStdString()].turns = false;
    for (const QString& name : parser.values("without")) notes[name.toStdString()].isUsed = false;
    for (const QString& text : parser.values("base")) {
        if (!text.contains(u'='))
            rejectValue(parser, "base", Text::tr("two modules, such as wall=floor"));
        notes[text.section(u'=', 0, 0).trimmed().toStdString()].base =
            text.section(u'=', 1).trimmed().toStdString();
    }
    for (const QString& text : parser.values("socket")) {
        const FaceSetting socket = faceSettingOf("socket", text);
        notes[socket.module.toStdString()].sockets[index(socket.side)] = socket.value;
    }
}

void applyPairOptions(const QCommandLineParser& parser, Generator& generator) {
    const Source& source = *generator.source;
    if (source.kit) requireNamedModules(parser, *source.kit);
    const bool hasModules = source.model.is3d() && source.kind != SourceKind::VoxExample;
    for (const QString option : boundaryNames)
        if (parser.isSet(option) && !hasModules)
            throw UsageError(Text::tr("--%1 is for 3D modules, and %2 has none.")
                                 .arg(option, source.request.location));
    for (const QString option : {"allow", "forbid"}) {
        for (const QString& text : parser.values(option)) {
            const FaceSetting pair = faceSettingOf(option, text);
            if (source.model.window > 1 || !source.model.rules.has(pair.side))
                throw UsageError(Text::tr("--%1 is \"%2\", and these rules have no such pairs.")
                                     .arg(option, text));
            const auto stateOf = [&](const QString& name) {
                return stateAt(
                    index(requirePin(name, source.model, {"--" + option + u' ' + text}).tile));
            };
            generator.setRuleEdits(editsWithPair(generator, stateOf(pair.module), pair.side,
                                                 stateOf(pair.value), option == u"allow"));
        }
    }
    for (const QString& text : parser.values("big")) {
        RuleEdits edits = generator.ruleEdits;
        const BigTile big = bigTileOf(text, source.model);
        if (std::ranges::count(edits.bigTiles, big) == 0) edits.bigTiles.push_back(big);
        generator.setRuleEdits(std::move(edits));
    }
}

}  // namespace tilewave::cli
