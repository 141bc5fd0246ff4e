#include "core/text/goal_wording.h"

#include "core/engine/goals/goal_type.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

QString describe(const Goal& goal, const Model& model) {
    constexpr qsizetype mostNamed = 6;
    QStringList names;
    for (const std::string& name : goal.tiles) {
        const auto tile = std::ranges::find(model.tiles, name, &Tile::name);
        names << (model.terrain && tile != model.tiles.end()
                      ? nameOf(model, tileAt(tile - model.tiles.begin()))
                      : QString::fromStdString(name));
    }
    if (names.size() > mostNamed) names = names.first(mostNamed) << Text::tr("and more");
    QStringList values(names.join(u", "));
    for (const Point cell : goal.cells) values << labelOf(cell);
    for (const std::uint64_t number : goal.numbers) values << Text::count(number);
    if (!goal.type->choices.empty()) values << Text::tr(goal.type->choices[goal.choice].label);
    QString text = Text::tr((goal.byRoads ? *goal.type->byRoads : goal.type->plain).summary);
    // The tiles go in last, since a name may itself hold "%2".
    for (qsizetype i = values.size(); i > 0; --i)
        text.replace(u'%' + QString::number(i), values[i - 1]);
    return goal.area ? Text::tr("%1, from %2 to %3")
                           .arg(text, labelOf((*goal.area)[0]), labelOf((*goal.area)[1]))
                     : text;
}

QString describe(const GoalCheck& check, const Goal& goal) {
    const GoalType& type = *goal.type;
    return Text::tr(check.holds || type.unmet == nullptr ? type.met : type.unmet)
        .replace("%1", Text::count(check.found));
}

QStringList choicesOf(const GoalType& type) {
    QStringList keys;
    for (const GoalField& choice : type.choices) keys << choice.key;
    return keys;
}

QString describeUnmet(const Goal& goal, const Model& model, bool isProved) {
    return (isProved
                ? Text::tr("No map can meet the goal \"%1\": the rules, the pins or the size leave "
                           "no room for it. Change one of those, or the goal.")
                : Text::tr("The goal \"%1\" could not be met. A map may exist all the same: try "
                           "another seed, give the goal more tiles, or loosen the other goals."))
        .arg(describe(goal, model));
}

QString percentText(double share) {
    return Text::tr("%1%").arg(QLocale().toString(share * 100, 'f', 1));
}

QString describeDistance(const Shares& reached, const Shares& wanted, bool hasMix) {
    return (hasMix ? Text::tr("The map is %1 of its cells away from the mix.")
                   : Text::tr("The map is %1 of its cells away from the shares of the weights or "
                              "the example."))
        .arg(percentText(distanceBetween(reached, wanted)));
}

}  // namespace tilewave
