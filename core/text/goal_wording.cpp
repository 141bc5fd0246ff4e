#include "core/text/goal_wording.h"

#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {

QStringList goalKindNames() {
    return {"connect", "route", "count"};
}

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
    const QString tiles = names.join(u", ");
    if (goal.kind == Goal::Kind::Count)
        return Text::tr("%1: %2 to %3 cells")
            .arg(tiles, Text::count(goal.least), Text::count(goal.most));
    if (goal.kind == Goal::Kind::Connect)
        return (goal.byRoads ? Text::tr("%1: one network of roads") : Text::tr("%1: one piece"))
            .arg(tiles);
    return (goal.byRoads ? Text::tr("%1: a road from %2 to %3")
                         : Text::tr("%1: a way from %2 to %3"))
        .arg(tiles, labelOf(goal.from), labelOf(goal.to));
}

QString describe(const GoalCheck& check, const Goal& goal) {
    if (goal.kind == Goal::Kind::Route)
        return check.holds ? Text::tr("joined") : Text::tr("not joined");
    return (goal.kind == Goal::Kind::Count ? Text::tr("cells: %1") : Text::tr("pieces: %1"))
        .arg(Text::count(check.found));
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
