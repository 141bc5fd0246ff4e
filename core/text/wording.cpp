#include "core/text/wording.h"

#include <set>

#include "core/engine/examples/example.h"
#include "core/engine/rules/wang_terrains.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

/// Indexed by 1 for wrapping in x, plus 2 for wrapping in y.
QStringList wrapNames() {
    return {"none", "x", "y", "xy"};
}

bool isBuiltInName(const Tile& tile) {
    static const std::set<std::string_view> names = {"deep-sea",
                                                     QT_TRANSLATE_NOOP("tiles", "sea"),
                                                     QT_TRANSLATE_NOOP("tiles", "sand"),
                                                     QT_TRANSLATE_NOOP("tiles", "grass"),
                                                     QT_TRANSLATE_NOOP("tiles", "forest"),
                                                     QT_TRANSLATE_NOOP("tiles", "mountain"),
                                                     QT_TRANSLATE_NOOP("tiles", "blank"),
                                                     "I",
                                                     "L",
                                                     "T",
                                                     QT_TRANSLATE_NOOP("tiles", "meadow"),
                                                     QT_TRANSLATE_NOOP("tiles", "wood"),
                                                     QT_TRANSLATE_NOOP("tiles", "field"),
                                                     QT_TRANSLATE_NOOP("tiles", "road"),
                                                     QT_TRANSLATE_NOOP("tiles", "road-bend"),
                                                     QT_TRANSLATE_NOOP("tiles", "fork"),
                                                     QT_TRANSLATE_NOOP("tiles", "crossroads"),
                                                     QT_TRANSLATE_NOOP("tiles", "cottage"),
                                                     QT_TRANSLATE_NOOP("tiles", "river"),
                                                     QT_TRANSLATE_NOOP("tiles", "river-bend"),
                                                     QT_TRANSLATE_NOOP("tiles", "pond"),
                                                     QT_TRANSLATE_NOOP("tiles", "bridge"),
                                                     QT_TRANSLATE_NOOP("tiles", "rock"),
                                                     QT_TRANSLATE_NOOP("tiles", "passage"),
                                                     QT_TRANSLATE_NOOP("tiles", "turn"),
                                                     QT_TRANSLATE_NOOP("tiles", "chest"),
                                                     QT_TRANSLATE_NOOP("tiles", "floor"),
                                                     QT_TRANSLATE_NOOP("tiles", "brazier"),
                                                     QT_TRANSLATE_NOOP("tiles", "wall"),
                                                     QT_TRANSLATE_NOOP("tiles", "corner"),
                                                     QT_TRANSLATE_NOOP("tiles", "door"),
                                                     QT_TRANSLATE_NOOP("tiles", "board"),
                                                     QT_TRANSLATE_NOOP("tiles", "trace"),
                                                     QT_TRANSLATE_NOOP("tiles", "bend"),
                                                     QT_TRANSLATE_NOOP("tiles", "via"),
                                                     QT_TRANSLATE_NOOP("tiles", "resistor"),
                                                     QT_TRANSLATE_NOOP("tiles", "lamp"),
                                                     QT_TRANSLATE_NOOP("tiles", "chip"),
                                                     QT_TRANSLATE_NOOP("tiles", "track"),
                                                     QT_TRANSLATE_NOOP("tiles", "track-bend"),
                                                     QT_TRANSLATE_NOOP("tiles", "pad"),
                                                     QT_TRANSLATE_NOOP("tiles", "crossing"),
                                                     QT_TRANSLATE_NOOP("tiles", "one"),
                                                     QT_TRANSLATE_NOOP("tiles", "two"),
                                                     QT_TRANSLATE_NOOP("tiles", "three")};
    return names.contains(tile.name);
}

}  // namespace

QString nameOf(Order order) {
    return QStringList{"auto", "entropy", "fewest", "scanline"}[int(order)];
}

QString nameOf(GuideKind guide) {
    return QStringList{"auto", "none", "landscape", "patches"}[int(guide)];
}

QString nameOf(LandShape shape) {
    return QStringList{"auto", "continent", "archipelago", "lakes", "caves"}[int(shape)];
}

QStringList frequencyNames() {
    return {"absent", "unique", "rarer", "commoner"};
}

QString nameOf(Frequency frequency) {
    return frequencyNames()[int(frequency)];
}

QString nameOf(Wrap wrap) {
    return wrapNames()[int(wrap.x) + 2 * int(wrap.y)];
}

std::optional<Wrap> wrapNamed(const QString& name) {
    const qsizetype bits = wrapNames().indexOf(name.toCaseFolded());
    return bits < 0 ? std::nullopt : std::optional(Wrap{bits % 2 == 1, bits >= 2});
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

    // A terrain stands for the likeliest tile that shows it.
    for (std::size_t colour = 1; colour < model.colourNames.size(); ++colour)
        if (const TileId tile = tileShowing(model, Colour(colour));
            tile != TileId::None && name.compare(QString::fromStdString(model.colourNames[colour]),
                                                 Qt::CaseInsensitive) == 0)
            return Pin{tile, true};

    // A stack may be named without its hidden layers.
    for (std::size_t i = 0; model.example.isForPatches && i < model.tiles.size(); ++i) {
        const std::vector<LayerRole>& layers = model.example->data.layers;
        QStringList parts = QString::fromStdString(model.tiles[i].name).split(u'+');
        for (qsizetype layer = std::min(parts.size(), qsizetype(layers.size())); layer-- > 0;)
            if (layers[layer] == LayerRole::Hidden) parts.removeAt(layer);
        if (parts.join(u'+') == name) return Pin{tileAt(i), true};
    }
    return std::nullopt;
}

QString nameOf(Direction side) {
    return QStringList{"east", "west", "south", "north", "top", "bottom"}.value(int(side));
}

std::optional<Direction> sideNamed(const QString& name) {
    const qsizetype side = sideNames(3).indexOf(name.toCaseFolded());
    return side < 0 ? std::nullopt : std::optional(Direction(side));
}

QStringList sideNames(std::size_t axes) {
    QStringList names;
    for (const Direction side : directionsOf(axes)) names << nameOf(side);
    return names;
}

QString phraseFor(Direction side, const Model& model) {
    const QStringList flat = {Text::tr("on its right"), Text::tr("on its left"),
                              Text::tr("below it"), Text::tr("above it")};
    const QStringList in3d = {Text::tr("to its east"),  Text::tr("to its west"),
                              Text::tr("to its south"), Text::tr("to its north"),
                              Text::tr("on top of it"), Text::tr("under it")};
    return (model.is3d() ? in3d : flat).value(qsizetype(index(side)));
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
    const Tile& named = model.tiles[index(tile)];
    // A user's tileset keeps its own names, even those that a built-in tile has too.
    const bool isSpoken =
        isBuiltInName(named) && (model.terrain || std::ranges::all_of(model.tiles, isBuiltInName));
    if (!isSpoken) return labelOf(named);
    const char* words = named.name == "deep-sea" && model.terrain
                            ? QT_TRANSLATE_NOOP("tiles", "deep sea")
                            : named.name.c_str();
    return labelOf(Tile{QCoreApplication::translate("tiles", words).toStdString(), named.variant});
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

}  // namespace tilewave
