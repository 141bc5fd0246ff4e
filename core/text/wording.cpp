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

/// In the order of gridNames().
constexpr std::array<Topology, 7> namedGrids = {{{GridKind::Square},
                                                 {GridKind::Isometric},
                                                 {GridKind::Staggered},
                                                 {GridKind::Staggered, true},
                                                 {GridKind::Hex},
                                                 {GridKind::Hex, true},
                                                 {GridKind::Irregular}}};

qsizetype positionOfGrid(const Topology& grid) {
    return std::ranges::find(namedGrids,
                             Topology{grid.kind, grid.isStaggered() && grid.staggersColumns}) -
           namedGrids.begin();
}

/// The position of a side's word in a list that is in the order of Direction, and then has
/// south-east and north-west: the way that two of a hexagon's sides really face.
qsizetype bearingOf(Direction side, CellShape shape) {
    const bool slants =
        shape != CellShape::Square && axisOf(side) == (shape == CellShape::FlatHexagon ? 0 : 1);
    return qsizetype(slants ? directionCount + index(side) % 2 : index(side));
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
                                                     QT_TRANSLATE_NOOP("tiles", "ocean"),
                                                     QT_TRANSLATE_NOOP("tiles", "river-mouth"),
                                                     QT_TRANSLATE_NOOP("tiles", "harbour"),
                                                     QT_TRANSLATE_NOOP("tiles", "plain"),
                                                     QT_TRANSLATE_NOOP("tiles", "village"),
                                                     QT_TRANSLATE_NOOP("tiles", "town"),
                                                     QT_TRANSLATE_NOOP("tiles", "castle"),
                                                     QT_TRANSLATE_NOOP("tiles", "river-left"),
                                                     QT_TRANSLATE_NOOP("tiles", "river-right"),
                                                     QT_TRANSLATE_NOOP("tiles", "confluence"),
                                                     QT_TRANSLATE_NOOP("tiles", "brook"),
                                                     QT_TRANSLATE_NOOP("tiles", "brook-left"),
                                                     QT_TRANSLATE_NOOP("tiles", "brook-right"),
                                                     QT_TRANSLATE_NOOP("tiles", "ford"),
                                                     QT_TRANSLATE_NOOP("tiles", "lake"),
                                                     QT_TRANSLATE_NOOP("tiles", "hills"),
                                                     QT_TRANSLATE_NOOP("tiles", "pines"),
                                                     QT_TRANSLATE_NOOP("tiles", "spring"),
                                                     QT_TRANSLATE_NOOP("tiles", "mine"),
                                                     QT_TRANSLATE_NOOP("tiles", "one"),

                                                     QT_TRANSLATE_NOOP("tiles", "two"),
                                                     QT_TRANSLATE_NOOP("tiles", "three")};
    return names.contains(tile.name);
}

}  // namespace

QString nameOf(Order order) {
    return QStringList{"auto", "entropy", "fewest", "scanline", "blocks"}[int(order)];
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

QStringList gridNames() {
    return {"square", "isometric", "staggered", "staggered-columns",
            "hex",    "hex-flat",  "irregular"};
}

QString nameOf(const Topology& grid) {
    return gridNames()[positionOfGrid(grid)];
}

std::optional<Topology> gridNamed(const QString& name) {
    const qsizetype position = gridNames().indexOf(name.trimmed().toLower());
    return position < 0 ? std::nullopt : std::optional(namedGrids[position]);
}

QString titleOf(const Topology& grid) {
    return QStringList{Text::tr("Squares"),         Text::tr("Isometric"),
                       Text::tr("Staggered rows"),  Text::tr("Staggered columns"),
                       Text::tr("Pointy hexagons"), Text::tr("Flat hexagons"),
                       Text::tr("Irregular quads")}[positionOfGrid(grid)];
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
    return QStringList{"east", "west",   "south",      "north",
                       "top",  "bottom", "south-west", "north-east"}
        .value(int(side));
}

std::optional<Direction> sideNamed(const QString& name) {
    const qsizetype side = sideNames().indexOf(name.toCaseFolded());
    return side < 0 ? std::nullopt : std::optional(Direction(side));
}

QStringList sideNames(std::size_t count) {
    QStringList names;
    for (const Direction side : Directions(allDirections).first(count)) names << nameOf(side);
    return names;
}

QString phraseFor(Direction side, const Model& model) {
    const QStringList flat = {Text::tr("on its right"),
                              Text::tr("on its left"),
                              Text::tr("below it"),
                              Text::tr("above it"),
                              {},
                              {},
                              Text::tr("on its lower left"),
                              Text::tr("on its upper right"),
                              Text::tr("on its lower right"),
                              Text::tr("on its upper left")};
    const QStringList in3d = {Text::tr("to its east"),       Text::tr("to its west"),
                              Text::tr("to its south"),      Text::tr("to its north"),
                              Text::tr("on top of it"),      Text::tr("under it"),
                              Text::tr("to its south-west"), Text::tr("to its north-east"),
                              Text::tr("to its south-east"), Text::tr("to its north-west")};
    return (model.is3d() ? in3d : flat).value(bearingOf(side, model.rules.shape()));
}

QString titleOf(Direction face, CellShape shape) {
    return QStringList{Text::tr("east"),       Text::tr("west"),       Text::tr("south"),
                       Text::tr("north"),      Text::tr("top"),        Text::tr("bottom"),
                       Text::tr("south-west"), Text::tr("north-east"), Text::tr("south-east"),
                       Text::tr("north-west")}[bearingOf(face, shape)];
}

QString unusedName(const QString& name, const QString& mark, const QStringList& taken) {
    QString unused = name;
    for (int twin = 2; taken.contains(unused); ++twin) unused = name + mark + QString::number(twin);
    return unused;
}

QString nameOfEdges(const std::array<bool, 4>& edges) {
    QStringList sides;
    for (const Direction side : squareSides)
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
