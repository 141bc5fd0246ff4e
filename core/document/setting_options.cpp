#include "core/document/setting_options.h"

#include <algorithm>

#include "core/engine/map/guide_choice.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

using Values = SettingOption::Values;

/// One of a few values, each of which has a nameOf().
template <typename Value>
Values choice(Value Settings::* member, const std::vector<Value>& all, const QString& expected,
              const QStringList& titles = {}) {
    QStringList names;
    for (const Value& value : all) names << nameOf(value);
    return {[=](const Settings& settings) { return nameOf(settings.*member); },
            [=](Settings& settings, const QString& text) {
                const qsizetype found = names.indexOf(text.toLower());
                if (found >= 0) settings.*member = all[found];
                return found >= 0;
            },
            expected, names, titles};
}

/// A value below `least` stands for a setting that is unset.
template <typename Value>
Values number(Value Settings::* member, double least, double most, double step = 1) {
    return {.get =
                [=](const Settings& settings) {
                    return settings.*member < least
                               ? QString()
                               : QString::fromStdString(jsonNumber(settings.*member));
                },
            .set =
                [=](Settings& settings, const QString& text) {
                    bool isNumber = false;
                    const double value = std::is_integral_v<Value> ? text.toInt(&isNumber)
                                                                   : text.toDouble(&isNumber);
                    const bool fits = isNumber && value >= least && value <= most;
                    if (fits) settings.*member = Value(value);
                    return fits;
                },
            .expected = (std::is_integral_v<Value> ? Text::tr("a whole number from %1 to %2")
                                                   : Text::tr("a number from %1 to %2"))
                            .arg(least)
                            .arg(most),
            .least = least,
            .most = most,
            .step = step};
}

/// A 64-bit number, which may be optional. JSON holds it as a string, since its numbers are too
/// small.
template <typename Value>
Values longNumber(Value Settings::* member, quint64 most) {
    return {[=](const Settings& settings) {
                const std::optional<std::uint64_t> value = settings.*member;
                return value ? QString::number(*value) : QString();
            },
            [=](Settings& settings, const QString& text) {
                bool isNumber = false;
                const quint64 value = text.toULongLong(&isNumber);
                if (isNumber && value <= most) settings.*member = value;
                return isNumber && value <= most;
            },
            Text::tr("a whole number from %1 to %2").arg(0).arg(most)};
}

}  // namespace

std::vector<SettingOption> settingOptions() {
    return {
        {.key = "seed", .values = longNumber(&Settings::seed, ULLONG_MAX)},
        {.key = "order",
         .values =
             choice(&Settings::order,
                    {Order::Auto, Order::Entropy, Order::Fewest, Order::Scanline, Order::Blocks},
                    Text::tr("auto, entropy, fewest, scanline or blocks"),
                    {Text::tr("Auto"), Text::tr("Lowest entropy"), Text::tr("Fewest options"),
                     Text::tr("Scanline"), Text::tr("Blocks")}),
         .flag = "order",
         .valueName = "name",
         .help = Text::tr(
             "auto, the default, makes the best map. blocks takes longer, and leaves no streaks in "
             "a large one. entropy, fewest and scanline are the textbook orders."),
         .title = Text::tr("Order"),
         .tip = Text::tr("Which cell is decided next. Auto makes the best map, and Blocks leaves "
                         "no streaks in a large one. The others are the textbook orders."),
         .matters = [](const Model&, const Settings& settings) { return !settings.world; }},
        {.key = "guide",
         .values = choice(
             &Settings::guide,
             {GuideKind::Auto, GuideKind::None, GuideKind::Landscape, GuideKind::Patches},
             Text::tr("auto, none, landscape or patches"),
             {Text::tr("Auto"), Text::tr("None"), Text::tr("Landscape"), Text::tr("Patches")}),
         .flag = "guide",
         .valueName = "name",
         .help = Text::tr("What steers choices beyond the weights: none, landscape for terrains, "
                          "or patches for examples. The default, auto, suits the source."),
         .title = Text::tr("Guide"),
         .tip = Text::tr("What steers choices beyond the weights. Landscape lays out land and sea, "
                         "and Patches makes the map of parts of the example."),
         .matters =
             [](const Model& model, const Settings& settings) {
                 return model.hasRungs() ||
                        ((model.example || hasAreas(model)) && !settings.hasTextbookOrder());
             },
         .isOptionalInFiles = true},
        {.key = "shape",
         .values = choice(&Settings::shape,
                          {LandShape::Auto, LandShape::Continent, LandShape::Archipelago,
                           LandShape::Lakes, LandShape::Caves},
                          Text::tr("auto, continent, archipelago, lakes or caves"),
                          {Text::tr("Auto"), Text::tr("Continent"), Text::tr("Archipelago"),
                           Text::tr("Lakes"), Text::tr("Caves")}),
         .flag = "shape",
         .valueName = "name",
         .help = Text::tr("Terrains: continent, archipelago, lakes or caves."),
         .title = Text::tr("Shape"),
         .tip = Text::tr("How the water, or the border's terrain, lies in the map"),
         .matters =
             [](const Model& model, const Settings& settings) {
                 return suits(GuideKind::Landscape, model) && takesGuide(model, settings) &&
                        settings.guide != GuideKind::None;
             },
         .isOptionalInFiles = true},
        {.key = "invention",
         .values = number(&Settings::invention, 0, maxInvention, 5),
         .flag = "invention",
         .valueName = "N",
         .help = Text::tr(
             "Patches: from 0, faithful to the example, to 100, inventive. The default is 50."),
         .title = Text::tr("Invention"),
         .tip = Text::tr(
             "From faithful, with large parts of the example, to inventive, with small ones."),
         .matters =
             [](const Model& model, const Settings& settings) {
                 return guideInUse(model, settings) == GuideKind::Patches;
             },
         .isOptionalInFiles = true},
        {.key = "coherence",
         .values = number(&Settings::coherence, minCoherence, maxCoherence, 0.5),
         .flag = "coherence",
         .valueName = "X",
         .help = Text::tr("1 to 10: how strongly a tile draws more of itself. The default is 2.5 "
                          "for the island, and otherwise 1, which is none."),
         .title = Text::tr("Coherence"),
         .tip = Text::tr("How strongly a tile draws more of itself. At 1 it has no effect."),
         .matters =
             [](const Model& model, const Settings& settings) {
                 const GuideKind guide = guideInUse(model, settings);
                 return guide == GuideKind::None || model.hasRungs();
             }},
        {.key = "wrap",
         .values =
             choice(&Settings::wrap, {{true, false}, {false, true}, {true, true}, {false, false}},
                    Text::tr("x, y, xy or none")),
         .flag = "wrap",
         .valueName = "x|y|xy",
         .help = Text::tr("Make a map that tiles seamlessly."),
         .appliesToFill = false},
        {.key = "featureSize",
         .values = number(&Settings::featureSize, minFeatureSize, maxFeatureSize),
         .flag = "feature-size",
         .valueName = "cells",
         .help = Text::tr("Terrains: about how many cells a lake or a forest is across."),
         .appliesToFill = false},
        {.key = "budget",
         .values = longNumber(&Settings::budget, LLONG_MAX),
         .flag = "budget",
         .valueName = "steps",
         .help = Text::tr("Give up after this many choices, undone ones included. The default is a "
                          "million plus 50 a cell.")},
    };
}

SettingOption settingOption(std::string_view key) {
    const std::vector<SettingOption> options = settingOptions();
    return *std::ranges::find(options, key, &SettingOption::key);
}

Settings settingsForFill(const Settings& settings) {
    Settings part;
    for (const SettingOption& option : settingOptions())
        if (option.appliesToFill) option.values.set(part, option.values.get(settings));
    part.things = settings.things;
    return part;
}

JsonMembers storedOptionsOf(const Settings& settings) {
    JsonMembers members;
    for (const SettingOption& option : settingOptions())
        if (const QString text = option.values.get(settings);
            !text.isEmpty() && !(option.isOptionalInFiles && text == option.values.get({})))
            members.emplace_back(option.key,
                                 option.values.step > 0 ? text.toStdString() : jsonString(text));
    return members;
}

void readStoredOptions(const JsonField& object, Settings& settings) {
    for (const SettingOption& option : settingOptions()) {
        const Values& values = option.values;
        const JsonField field = object[QString(option.key)];
        if (!field.exists()) continue;
        const QString text =
            values.step > 0
                ? QString::fromStdString(jsonNumber(field.number(values.least, values.most)))
                : field.text();
        if (!values.set(settings, text)) field.reject(values.expected);
    }
}

}  // namespace tilewave
