#include "core/formats/tiled/scene.h"

#include <QtMath>

#include "core/engine/rules/orientation.h"
#include "core/text/text.h"

namespace tilewave {

Scene Scene::onGrid(const Topology& topology, QSize cell) {
    const int side = (topology.staggersColumns ? cell.width() : cell.height()) / 2;
    return {
        .grid = cell, .topology = topology, .hexSide = topology.kind == GridKind::Hex ? side : 0};
}

QSizeF Scene::objectPitch() const {
    if (topology.kind == GridKind::Isometric) return QSize(grid.height(), grid.height());
    const QSizeF pitch = topology.isStaggered() ? layoutOf({}).pitch() : QSizeF(1, 1);
    return {pitch.width() * grid.width(), pitch.height() * grid.height()};
}

QTransform Scene::projection(int rows) const {
    if (topology.kind != GridKind::Isometric) return {};
    const double across = 0.5 / aspect();
    return {across, 0.5, -across, 0.5, rows * grid.width() / 2.0, 0};
}

QPointF Scene::cellsAt(QPointF place) const {
    const QSizeF unit = topology.isStaggered() ? QSizeF(grid) : objectPitch();
    place = {place.x() / unit.width(), place.y() / unit.height()};
    if (!topology.isStaggered()) return place;
    const Point cell = layoutOf({}).cellAt(place);
    return QPointF(cell.x, cell.y) + place - layoutOf({}).cornerOf(cell);
}

QPointF Scene::placeAt(QPointF cells) const {
    const QSizeF unit = topology.isStaggered() ? QSizeF(grid) : objectPitch();
    if (const Point cell{qFloor(cells.x()), qFloor(cells.y())}; topology.isStaggered())
        cells += layoutOf({}).cornerOf(cell) - QPointF(cell.x, cell.y);
    return {cells.x() * unit.width(), cells.y() * unit.height()};
}

QRect Scene::placeOf(Gid gid) const {
    const auto [entry, id] = tilesets.find(gid);
    const bool isHexagon = shape() != CellShape::Square;
    const QRect place =
        entry->set->placeOf(id, grid, !isHexagon && turnsOf(variantOf(gid)) % 2 == 1)
            .translated(0, grid.height());
    if (!isHexagon || variantOf(gid, shape()) % 3 == 0) return place;
    // A hexagon turns about its middle, and its corners then reach out.
    const QPointF middle = QRectF(place).center();
    return QTransform::fromTranslate(middle.x(), middle.y())
        .rotate(60)
        .mapRect(QRectF(place).translated(-middle))
        .toRect();
}

int Scene::overhang() const {
    int most = 0;
    for (const auto& entry : tilesets.entries()) most = std::max(most, entry.set->overhang(grid));
    return shape() == CellShape::Square ? most
                                        : 2 * most + std::max(grid.width(), grid.height()) / 2;
}

bool Scene::keepsToCells() const {
    return overhang() == 0 && std::ranges::all_of(layers, [](const LayerStyle& layer) {
               return layer.offset.isNull();
           });
}

std::optional<std::size_t> Scene::layerNamed(const QString& name) const {
    const auto found = std::ranges::find(layers, name, &LayerStyle::name);
    return found == layers.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - layers.begin());
}

std::size_t Scene::requireLayer(const QString& name, const QString& path) const {
    if (const auto layer = layerNamed(name)) return *layer;
    throw InputError({path}, Text::tr("There is no tile layer called \"%1\".").arg(name),
                     Text::tr("Choose one of: %1.").arg(layerNames().join(u", ")));
}

QStringList Scene::layerNames() const {
    QStringList names;
    for (const LayerStyle& layer : layers) names << layer.name;
    return names;
}

}  // namespace tilewave
