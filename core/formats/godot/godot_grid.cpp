#include "core/formats/godot/godot_grid.h"

#include "core/files/size_limits.h"

namespace tilewave {

namespace {

/// For the layouts that are not stacked: how far a step in x and a step in y move a cell. The units
/// are half cells along the lines that are offset, and whole lines across them.
std::array<Point, 2> stepsOf(GodotGrid::Layout layout) {
    constexpr std::array<std::array<Point, 2>, 4> steps = {
        {{{{2, 0}, {1, 1}}}, {{{1, 1}, {0, 2}}}, {{{1, -1}, {1, 1}}}, {{{1, 1}, {-1, 1}}}}};
    return steps[layout - GodotGrid::StairsRight];
}

}  // namespace

GodotGrid GodotGrid::read(const GodotSection& tileSet) {
    const QPoint size = tileSet.pair(u"tile_size", 1, maxCellPixels, {16, 16}).toPoint();
    GodotGrid grid{.shape = Shape(tileSet.integer(u"tile_shape", Square, Hexagon, Square)),
                   .tileSize = {size.x(), size.y()}};
    if (grid.shape == Square) return grid;
    grid.layout = Layout(tileSet.integer(u"tile_layout", Stacked, DiamondDown, Stacked));
    grid.offsetsColumns = tileSet.integer(u"tile_offset_axis", 0, 1, 0) == 1;
    return grid;
}

GodotGrid GodotGrid::like(const Scene& scene) {
    const Topology& grid = scene.topology;
    if (grid.isPlain())
        return grid.kind == GridKind::Square ? GodotGrid{.tileSize = scene.grid}
                                             : GodotGrid{Isometric, DiamondDown, false, scene.grid};
    GodotGrid like{Isometric, grid.staggersEven ? StackedOffset : Stacked, grid.staggersColumns,
                   scene.grid};
    if (grid.kind == GridKind::Staggered) return like;
    // Godot's hexagons overlap by a quarter, whatever their pictures do.
    int& across = grid.staggersColumns ? like.tileSize.rwidth() : like.tileSize.rheight();
    like.shape = scene.hexSide >= across ? HalfOffset : Hexagon;
    if (like.shape == Hexagon && scene.hexSide != across / 2)
        across = std::max(1, qRound((((across - scene.hexSide) >> 1) + scene.hexSide) * 4.0 / 3));
    return like;
}

QString GodotGrid::name() const {
    return QString::asprintf("%s-%dx%d",
                             std::array{"square", "isometric", "half-offset", "hexagon"}[shape],
                             tileSize.width(), tileSize.height()) +
           (offsetsColumns ? "-vertical" : "") +
           (layout == Stacked ? QString() : "-layout" + QString::number(layout));
}

QStringList GodotGrid::lines() const {
    QStringList lines;
    if (shape != Square) lines << "tile_shape = " + QString::number(shape);
    if (layout != Stacked) lines << "tile_layout = " + QString::number(layout);
    if (offsetsColumns) lines << "tile_offset_axis = 1";
    return lines << "tile_size = " + godotVector(QPoint(tileSize.width(), tileSize.height()));
}

Scene GodotGrid::scene() const {
    if (shape == Square) return {tileSize};
    if (shape == Isometric && layout > StackedOffset)
        return Scene::onGrid({GridKind::Isometric}, tileSize);
    Scene made = Scene::onGrid({shape == Isometric ? GridKind::Staggered : GridKind::Hex,
                                offsetsColumns, layout == StackedOffset},
                               tileSize);
    if (shape == HalfOffset) made.hexSide = offsetsColumns ? tileSize.width() : tileSize.height();
    return made;
}

Point GodotGrid::cellAt(Point coordinates) const {
    if (layout <= StackedOffset) return coordinates;
    const auto [byX, byY] = stepsOf(layout);
    const int u = byX.x * coordinates.x + byY.x * coordinates.y;
    const int v = byX.y * coordinates.x + byY.y * coordinates.y;
    if (shape == Isometric) return {(u + v) / 2, (v - u) / 2};
    return offsetsColumns ? Point{u, v >> 1} : Point{u >> 1, v};
}

Point GodotGrid::coordinatesOf(Point cell) const {
    if (layout <= StackedOffset) return cell;
    Point halves = offsetsColumns ? Point{cell.x, 2 * cell.y + (cell.x & 1)}
                                  : Point{2 * cell.x + (cell.y & 1), cell.y};
    if (shape == Isometric) halves = {cell.x - cell.y, cell.x + cell.y};
    // The inverse of the steps, whose determinant is 2 in every layout.
    const auto [byX, byY] = stepsOf(layout);
    return {(byY.y * halves.x - byY.x * halves.y) / 2, (byX.x * halves.y - byX.y * halves.x) / 2};
}

QStringList GodotGrid::peeringNames() const {
    QString places = "top top_right right bottom_right bottom bottom_left left top_left";
    if (shape == Isometric)
        places = "top_right right bottom_right bottom bottom_left left top_left top";
    if (shape >= HalfOffset)
        places = offsetsColumns ? "top_left top top_right top_right right bottom_right "
                                  "bottom_right bottom bottom_left bottom_left left top_left"
                                : "top_left top_left top top_right top_right right bottom_right "
                                  "bottom_right bottom bottom_left bottom_left left";
    QStringList names = places.split(u' ');
    for (qsizetype i = 0; i < names.size(); ++i)
        names[i] += (i % 2 == 0) == (shape < HalfOffset) ? "_side" : "_corner";
    return names;
}

}  // namespace tilewave
