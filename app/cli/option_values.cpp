#include "app/cli/option_values.h"

#include <climits>

#include "app/cli/command.h"
#include "core/document/setting_options.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave::cli {
namespace {

/// Parses an option's value with `read`, which returns nothing for text that it cannot parse.
template <typename Read>
auto valueOf(const QCommandLineParser& parser, const QString& option, const QString& expected,
             const Read& read) -> decltype(read(QString())) {
    if (!parser.isSet(option)) return std::nullopt;
    const auto value = read(parser.value(option).trimmed());
    if (!value) rejectValue(parser, option, expected);
    return value;
}

std::optional<quint64> toNumber(const QString& text) {
    bool isNumber = false;
    const quint64 number = text.toULongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<Extent> toSize(const QString& text, int depth) {
    const QStringList sides = text.toLower().split(u'x');
    if (sides.size() < 2 || sides.size() > 3) return std::nullopt;
    Extent size{1, 1, depth};
    for (qsizetype axis = 0; axis < sides.size(); ++axis) {
        const QString digits = sides[axis].trimmed();
        if (digits.isEmpty() || !std::ranges::all_of(digits, [](QChar c) { return c.isDigit(); }))
            return std::nullopt;
        size[axis] = static_cast<int>(std::min<double>(digits.toDouble(), INT_MAX));
    }
    return size;
}

std::optional<SeedRange> toSeeds(const QString& text) {
    const QStringList ends = text.split(QStringLiteral(".."));
    const auto first = toNumber(ends.front());
    const auto last = toNumber(ends.back());
    if (ends.size() > 2 || !first || !last || *first > *last) return std::nullopt;
    return SeedRange{*first, *last};
}

std::optional<Point> toPlace(const QString& text) {
    const auto column = toNumber(text.section(u',', 0, 0));
    const auto row = toNumber(text.section(u',', 1));
    if (!column || !row || std::max(*column, *row) > maxSide) return std::nullopt;
    return Point{int(*column), int(*row)};
}

}  // namespace

void rejectValue(const QCommandLineParser& parser, const QString& option, const QString& expected) {
    throw UsageError(
        Text::tr("--%1 is \"%2\", and should be %3.").arg(option, parser.value(option), expected));
}

std::optional<quint64> wholeNumber(const QCommandLineParser& parser, const QString& option,
                                   quint64 least, quint64 most) {
    return valueOf(parser, option, Text::tr("a whole number from %1 to %2").arg(least).arg(most),
                   [&](const QString& text) {
                       const auto number = toNumber(text);
                       return number >= least && number <= most ? number : std::nullopt;
                   });
}

std::optional<Extent> sizeValue(const QCommandLineParser& parser, int depth) {
    return valueOf(parser, "size", Text::tr("a width and a height, such as 30x19"),
                   [depth](const QString& text) { return toSize(text, depth); });
}

std::optional<Point> placeValue(const QCommandLineParser& parser, const QString& option) {
    return valueOf(parser, option, Text::tr("a column and a row, such as 1,0"), toPlace);
}

std::optional<SeedRange> seedValue(const QCommandLineParser& parser) {
    return valueOf(parser, "seed",
                   Text::tr("a whole number from 0 to 2^64 - 1, or a rising range such as 1..20"),
                   toSeeds);
}

std::optional<Wrap> wrapValue(const QCommandLineParser& parser) {
    return valueOf(parser, "wrap", Text::tr("x, y, xy or none"), wrapNamed);
}

QList<QCommandLineOption> solverOptions(Scope scope) {
    QList<QCommandLineOption> options = {
        {"seed",
         Text::tr("The seed, 1 by default. A range such as 1..20 makes a batch; {seed} in a file "
                  "name is replaced."),
         "N|A..B"},

        {"threads",
         Text::tr(
             "Use at most this many. The default is one for each core, and the map is the same."),
         "N"},
    };
    for (const SettingOption& option : settingOptions())
        if (!option.flag.isEmpty() && (scope == Scope::WholeMap || option.appliesToFill))
            options.emplace(options.size() - 1, option.flag, option.help, option.valueName);
    return options;
}

void applySettingOptions(const QCommandLineParser& parser, Settings& settings) {
    for (const SettingOption& option : settingOptions())
        if (parser.optionNames().contains(option.flag) &&
            !option.values.set(settings, parser.value(option.flag).trimmed()))
            rejectValue(parser, option.flag, option.values.expected);
}

void applyThreads(const QCommandLineParser& parser) {
    constexpr unsigned mostThreads = 1024;
    lane().threads = unsigned(wholeNumber(parser, "threads", 1, mostThreads).value_or(0));
}

void requireSeedMarks(const std::optional<SeedRange>& range, const QStringList& paths) {
    for (const QString& path : paths)
        if (!path.isEmpty() && range && range->first != range->last && !path.contains(seedMark))
            throw UsageError(Text::tr("With a range of seeds, \"%1\" needs %2 in its name, or each "
                                      "map would replace the last.")
                                 .arg(path, seedMark));
}

std::optional<Topology> gridValue(const QCommandLineParser& parser) {
    return valueOf(parser, "grid", Text::tr("square, isometric, hex, hex-flat or irregular"),
                   [](const QString& text) {
                       const std::optional<Topology> grid = gridNamed(text);
                       return grid && grid->kind != GridKind::Staggered ? grid : std::nullopt;
                   });
}

QCommandLineOption gridOption() {
    return {"grid",
            Text::tr("The cells' shape, for built-in rules, sheets and kits. hex is pointy. A "
                     "file's own grid needs no option."),
            "square|isometric|hex|hex-flat|irregular"};
}

}  // namespace tilewave::cli
