#include "core/io/wording.h"

#include <algorithm>

#include <QHash>

#include "core/io/advice/wish_wording.h"
#include "core/io/text.h"

namespace tilewave {
namespace {

template <typename Value, std::size_t Count = 4>
using Names = std::array<std::pair<Value, QStringView>, Count>;

constexpr Names<Order> orderNames = {{{Order::Auto, u"auto"},
                                      {Order::Entropy, u"entropy"},
                                      {Order::Fewest, u"fewest"},
                                      {Order::Scanline, u"scanline"}}};

constexpr Names<Wrap> wrapNames = {{{{false, false}, u"none"},
                                    {{true, false}, u"x"},
                                    {{false, true}, u"y"},
                                    {{true, true}, u"xy"}}};

constexpr Names<Direction, 6> namesOfSides = {{{Direction::East, u"east"},
                                               {Direction::West, u"west"},
                                               {Direction::South, u"south"},
                                               {Direction::North, u"north"},
                                               {Direction::Up, u"top"},
                                               {Direction::Down, u"bottom"}}};

template <typename Value, std::size_t Count>
QString nameIn(const Names<Value, Count>& names, Value wanted) {
    for (const auto& [value, name] : names)
        if (value == wanted) return name.toString();
    return {};
}

template <typename Value, std::size_t Count>
std::optional<Value> valueIn(const Names<Value, Count>& names, const QString& wanted) {
    for (const auto& [value, name] : names)
        if (name.compare(wanted, Qt::CaseInsensitive) == 0) return value;
    return std::nullopt;
}

QString describeSeam(const Fault& fault, const Model& model, const TileMap& map, Wrap wrap) {
    const Point next =
        Lattice{map.extent(), wrap}.neighbour(fault.cell, fault.direction).value_or(fault.cell);
    if (model.window > 1)
        return Text::tr("The patterns at %1 and %2 may not meet.")
            .arg(labelOf(fault.cell), labelOf(next));
    return Text::tr("\"%1\" at %2 may not have \"%3\" %4, at %5.")
        .arg(labelOf(model.tiles[index(map.at(fault.cell))]), labelOf(fault.cell),
             labelOf(model.tiles[index(map.at(next))]), phraseFor(fault.direction, model),
             labelOf(next));
}

QString describe(const Demand& demand, const Model& model) {
    const QString cell = labelOf(demand.cell);
    if (demand.kind == Demand::Kind::Terrain) return Text::tr("that terrain at %1").arg(cell);
    if (demand.kind == Demand::Kind::Land) return Text::tr("the outline's land at %1").arg(cell);
    if (demand.kind == Demand::Kind::Water) return Text::tr("the outline's water at %1").arg(cell);
    return (demand.kind == Demand::Kind::Pin ? Text::tr("\"%1\" at %2")
                                             : Text::tr("the border's \"%1\" at %2"))
        .arg(labelOf(model.tiles[index(demand.pin.tile)]), cell);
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
    else if (model.isSolid() && model.window == 1)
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

QString nameOf(Order order) {
    return nameIn(orderNames, order);
}

std::optional<Order> orderNamed(const QString& name) {
    return valueIn(orderNames, name);
}

QString nameOf(Wrap wrap) {
    return nameIn(wrapNames, wrap);
}

std::optional<Wrap> wrapNamed(const QString& name) {
    return valueIn(wrapNames, name);
}

QStringList remedyNames() {
    return {"stop", "restart", "backtrack", "repair", "keep-going"};
}

QString nameOf(Pin pin, const Model& model) {
    const Tile& tile = model.tiles[index(pin.tile)];
    const QString name = QString::fromStdString(tile.name);
    const bool isAlone = std::ranges::count(model.tiles, tile.name, &Tile::name) == 1;
    return pin.anyVariant || isAlone ? name : name + u' ' + QString::number(tile.variant);
}

std::optional<Pin> pinNamed(const QString& name, const Model& model) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (std::size_t i = 0; i < model.tiles.size(); ++i) {
            const QString own = QString::fromStdString(model.tiles[i].name);
            if (name.compare(own, sensitivity) == 0) return Pin{tileAt(i), true};
            if (name.compare(own + u' ' + QString::number(model.tiles[i].variant), sensitivity) ==
                0)
                return Pin{tileAt(i)};
        }
    }
    return std::nullopt;
}

QString nameOf(Direction side) {
    return nameIn(namesOfSides, side);
}

std::optional<Direction> sideNamed(const QString& name) {
    return valueIn(namesOfSides, name);
}

QStringList sideNames(std::size_t axes) {
    QStringList names;
    for (const Direction side : directionsOf(axes)) names << nameOf(side);
    return names;
}

QString phraseFor(Direction side, const Model& model) {
    const QStringList flat = {Text::tr("on its right"), Text::tr("on its left"),
                              Text::tr("below it"), Text::tr("above it")};
    const QStringList solid = {Text::tr("to its east"),  Text::tr("to its west"),
                               Text::tr("to its south"), Text::tr("to its north"),
                               Text::tr("on top of it"), Text::tr("under it")};
    return (model.isSolid() ? solid : flat).value(qsizetype(index(side)));
}

QString titleOf(Direction face) {
    return QStringList{
        Text::tr("east"),  Text::tr("west"), Text::tr("south"),
        Text::tr("north"), Text::tr("top"),  Text::tr("bottom")}[qsizetype(index(face))];
}

QString unusedName(const QString& name, const QString& mark, const QStringList& taken) {
    QString unused = name;
    for (int twin = 2; taken.contains(unused); ++twin) unused = name + mark + QString::number(twin);
    return unused;
}

QString nameOfEdges(const std::array<bool, 4>& edges) {
    QStringList sides;
    for (const Direction side : directionsOf(2))
        if (edges[index(side)]) sides << nameOf(side);
    return sides.size() == 4 ? "all" : sides.join(u',');
}

std::optional<std::array<bool, 4>> edgesNamed(const QString& name) {
    // On a flat map the top is the north.
    const QStringList words = {"east", "west", "south", "north", "right", "left", "bottom", "top"};
    std::array<bool, 4> edges{};
    for (const QString& part : name.toLower().split(u',')) {
        const QString word = part.trimmed();
        if (word == u"all")
            edges.fill(true);
        else if (words.contains(word))
            edges[words.indexOf(word) % 4] = true;
        else if (word != u"none")
            return std::nullopt;
    }
    return edges;
}

QString nameOf(const Layout& layout) {
    return QString::fromUtf8(layout.name);
}

QStringList layoutNames() {
    QStringList names;
    for (const Layout& layout : allLayouts()) names << nameOf(layout);
    return names;
}

QString labelOf(const Tile& tile) {
    const QString name = QString::fromStdString(tile.name);
    return tile.variant == 0 ? name : name + u' ' + QString::number(tile.variant);
}

QString nameOf(const Model& model, TileId tile) {
    QString label = labelOf(model.tiles[index(tile)]);
    if (!model.terrain) return label;
    const QHash<QString, QString> spoken = {
        {"deep-sea", Text::tr("deep sea")}, {"sea", Text::tr("sea")},
        {"sand", Text::tr("sand")},         {"grass", Text::tr("grass")},
        {"forest", Text::tr("forest")},     {"mountain", Text::tr("mountain")}};
    return spoken.value(label, label);
}

QString nameOf(const Model& model, StateId state) {
    return model.window == 1 ? nameOf(model, model.tileOf(state))
                             : Text::tr("pattern %1").arg(index(state) + 1);
}

QString labelOf(Point point) {
    if (point.z != 0) return QStringLiteral("(%1, %2, %3)").arg(point.x).arg(point.y).arg(point.z);
    return QStringLiteral("(%1, %2)").arg(point.x).arg(point.y);
}

QString labelOf(Extent size) {
    const QString flat = QStringLiteral("%1 x %2").arg(size.width).arg(size.height);
    return size.depth > 1 ? flat + " x " + QString::number(size.depth) : flat;
}

QString describe(const Fault& fault, const Model& model, const TileMap& map, Wrap wrap) {
    switch (fault.kind) {
    case Fault::Kind::Empty: return Text::tr("There is no tile at %1.").arg(labelOf(fault.cell));
    case Fault::Kind::Pattern:
        return Text::tr("The %1 x %1 window at %2 is not in the sample.")
            .arg(model.window)
            .arg(labelOf(fault.cell));
    case Fault::Kind::Rim:
        if (model.isSolid())
            return Text::tr("What lies at %1 may not stand at that edge of the map.")
                .arg(labelOf(fault.cell));
        return Text::tr("What lies at %1 is not found at that edge of the example.")
            .arg(labelOf(fault.cell));
    case Fault::Kind::Seam: break;
    }
    return describeSeam(fault, model, map, wrap);
}

QString describeClash(const std::vector<Demand>& clash, const Model& model) {
    constexpr std::size_t mostNamed = 6;
    QStringList names;
    for (const Demand& demand : std::span(clash).first(std::min(clash.size(), mostNamed)))
        names << describe(demand, model);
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
        .arg(describe(result.verdict.faults.front(), model, result.map, settings.wrap));
}

}  // namespace tilewave
