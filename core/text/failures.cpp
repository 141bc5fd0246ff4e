#include "core/text/failures.h"

#include "core/engine/blocks/starting_tiling.h"
#include "core/text/goal_wording.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

/// The name as options spell it, unless it is translated.
QString spokenName(const Model& model, TileId tile) {
    const QString label = labelOf(model.tiles[index(tile)]);
    const QString name = nameOf(model, tile);
    return QString(name).replace(u' ', u'-') == label ? label : name;
}

QString describeSeam(const Fault& fault, const Model& model, const TileMap& map,
                     const Lattice& lattice) {
    const Point next = lattice.neighbour(fault.cell, fault.direction).value_or(fault.cell);
    if (model.window > 1)
        return Text::tr("The patterns at %1 and %2 may not meet.")
            .arg(labelOf(fault.cell), labelOf(next));
    return Text::tr("\"%1\" at %2 may not have \"%3\" %4, at %5.")
        .arg(spokenName(model, map.at(fault.cell)), labelOf(fault.cell),
             spokenName(model, map.at(next)), phraseFor(fault.direction, model), labelOf(next));
}

QString describe(const CellConstraint& constraint, const Model& model) {
    const QString cell = labelOf(constraint.cell);
    if (constraint.kind == CellConstraint::Kind::Terrain)
        return Text::tr("that terrain at %1").arg(cell);
    if (constraint.kind == CellConstraint::Kind::Massing)
        return Text::tr("that part of the town's shape at %1").arg(cell);
    if (constraint.kind == CellConstraint::Kind::Land)
        return Text::tr("the outline's land at %1").arg(cell);
    if (constraint.kind == CellConstraint::Kind::Water)
        return Text::tr("the outline's water at %1").arg(cell);
    return (constraint.kind == CellConstraint::Kind::Pin ? Text::tr("\"%1\" at %2")
                                                         : Text::tr("the border's \"%1\" at %2"))
        .arg(spokenName(model, constraint.pin.tile), cell);
}

QString describeImpossible(const MapResult& result, const Model& model, const Settings& settings) {
    if (!result.clash.empty()) return describeClash(result.clash, model);
    if (std::ranges::max(model.rules.weights()) == 0)
        return Text::tr("No map is possible: every weight is 0. Give at least one tile a weight.");
    QStringList parts(Text::tr("No %1 map obeys these rules; that is proved, whatever the seed.")
                          .arg(labelOf(settings.size)));
    if (result.conflict)
        parts << Text::tr("The last contradiction was at %1.").arg(labelOf(*result.conflict));
    if (settings.wrap != Wrap{})
        parts << Text::tr("Try it without wrapping, or at another size.");
    else if (model.is3d() && model.window == 1)
        parts << Text::tr(
            "Try more floors or other surroundings, or see which faces have no partner.");
    else if (!model.rim.empty())
        parts << Text::tr("Try another size, or keep fewer of the example's edges.");
    else if (model.window > 1)
        parts << Text::tr("Try a smaller pattern size, more symmetry, or wrapping the sample.");
    else
        parts << Text::tr("Try a smaller size, or allow more pairs.");
    return parts.join(u' ');
}

}  // namespace

QString describe(const Fault& fault, const Model& model, const TileMap& map,
                 const Lattice& lattice) {
    switch (fault.kind) {
    case Fault::Kind::Empty: return Text::tr("There is no tile at %1.").arg(labelOf(fault.cell));
    case Fault::Kind::Pattern:
        return Text::tr("The %1 x %1 window at %2 is not in the sample.")
            .arg(model.window)
            .arg(labelOf(fault.cell));
    case Fault::Kind::Rim:
        if (model.is3d())
            return Text::tr("What lies at %1 may not stand at that edge of the map.")
                .arg(labelOf(fault.cell));
        return Text::tr("What lies at %1 is not found at that edge of the example.")
            .arg(labelOf(fault.cell));
    case Fault::Kind::Seam: break;
    }
    return describeSeam(fault, model, map, lattice);
}

QString describeClash(const std::vector<CellConstraint>& clash, const Model& model) {
    constexpr std::size_t mostNamed = 6;
    QStringList names;
    for (const CellConstraint& constraint :
         std::span(clash).first(std::min(clash.size(), mostNamed)))
        names << describe(constraint, model);
    if (clash.size() == 1 && model.is3d())
        return Text::tr(
                   "The rules leave no room for %1. Check that its faces have partners, and that "
                   "it suits the border and what lies below, above and around the map.")
            .arg(names.front());
    if (clash.size() == 1)
        return Text::tr("The rules leave no room for %1. Try another tile or place.")
            .arg(names.front());
    const QString last = clash.size() > mostNamed
                             ? Text::tr("%1 more").arg(clash.size() - mostNamed)
                             : names.takeLast();
    return Text::tr("No map can have %1 and %2 together. Move or remove one of them.")
        .arg(names.join(u", "), last);
}

QString describeFailure(const MapResult& result, const Model& model, const Settings& settings) {
    if (settings.world && !result.conflict && result.choices == 0 &&
        (result.outcome == Outcome::Impossible || result.outcome == Outcome::GaveUp))
        return Text::tr(
                   "An endless world needs a starting tiling, which is a map that wraps both ways, "
                   "and these rules gave none of up to %1 x %1 cells. Allow a tile beside itself, "
                   "or make a map with edges.")
            .arg(longestTilingSide);
    if (result.unmetGoal)
        return describeUnmet(settings.goals[*result.unmetGoal], model,
                             result.outcome == Outcome::Impossible);
    switch (result.outcome) {
    case Outcome::Impossible: return describeImpossible(result, model, settings);
    case Outcome::GaveUp:
        return Text::tr(
                   "Gave up at the budget (choices made: %1, cells still open: %2). A map may "
                   "exist all the same: try another seed, order or size, or a larger budget.")
            .arg(Text::count(result.choices), Text::count(result.openCells));
    case Outcome::Stuck:
        if (!result.errors.empty())
            return Text::tr(
                       "Some cells had no option left, and got the Error tile (%1 in all, the "
                       "first at %2).")
                .arg(Text::count(result.errors.size()), labelOf(result.errors.front()));
        return Text::tr("Stopped at a dead end, at %1. Try another seed or remedy.")
            .arg(labelOf(result.conflict.value_or(Point())));
    case Outcome::Cancelled: return Text::tr("Cancelled.");
    case Outcome::Solved: break;
    }
    return Text::tr("The finished map failed its check, which is a fault in Tilewave. %1")
        .arg(describe(result.verdict.faults.front(), model, result.map, settings.lattice()));
}

QString describeFault(const std::exception& fault) {
    if (dynamic_cast<const std::bad_alloc*>(&fault) != nullptr)
        return Text::tr("There is not enough memory. Choose a smaller size.");
    return Text::tr("That failed because of a fault in Tilewave (%1). Your work is as it was.")
        .arg(QString::fromUtf8(fault.what()));
}

std::pair<QString, QString> describe(GridObstacle obstacle, const Settings& settings) {
    const Topology& grid = settings.topology;
    switch (obstacle) {
    case GridObstacle::Patterns:
        return {Text::tr("Patterns and patches need cells in plain rows and columns."),
                Text::tr("Use a pattern size of 1, or the square or the isometric grid.")};
    case GridObstacle::OddWrap:
        return {grid.staggersColumns
                    ? Text::tr("Staggered columns wrap only if there is an even number of them.")
                    : Text::tr("Staggered rows wrap only if there is an even number of them."),
                Text::tr("Change the size by one, or turn wrapping off.")};
    case GridObstacle::Wrap:
        return {Text::tr("Irregular quads do not wrap."),
                Text::tr("Turn wrapping off, or choose another grid.")};
    case GridObstacle::Size:
        return {Text::tr("A map of irregular quads may be at most %1 cells a side.")
                    .arg(maxIrregularSide),
                Text::tr("Choose a smaller size.")};
    case GridObstacle::Reflection:
        return {Text::tr("A map on this grid cannot be its own mirror image."),
                Text::tr("Remove that goal, or choose another grid.")};
    case GridObstacle::EndlessGrid:
        return {Text::tr("An endless world cannot wrap, or lie on irregular quads."),
                Text::tr("Turn wrapping off, or choose another grid.")};
    case GridObstacle::EndlessGoal: {
        const GoalType& goal = *settings.goals.front().type;
        return {
            Text::tr(
                "The goal \"%1\" (--%2) needs the whole map, and an endless world has no whole.")
                .arg(Text::tr(goal.title), goal.plain.option),
            Text::tr("Remove the goal, or make a map with edges.")};
    }
    case GridObstacle::EndlessThing:
        return {Text::tr("A thing cannot be unique in an endless world."),
                Text::tr("Make it rarer instead, and stamp one by hand.")};
    case GridObstacle::EndlessDrawing:
        return {Text::tr("An endless world cannot follow a sketch or an outline."),
                Text::tr("Do without it, and paint on the world instead.")};
    default:
        return {Text::tr("These rules are for cells of another shape than the grid's (%1).")
                    .arg(titleOf(grid)),
                Text::tr("Choose rules and a grid that suit each other.")};
    }
}

}  // namespace tilewave
