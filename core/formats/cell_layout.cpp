#include "core/formats/cell_layout.h"

#include <algorithm>

#include <QLineF>
#include <QtMath>

namespace tilewave {
namespace {

QPolygonF diamondAt(QPointF corner) {
    return QPolygonF({{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}).translated(corner);
}

QRect blockBetween(QPointF first, QPointF last) {
    return {QPoint(qFloor(first.x()), qFloor(first.y())),
            QPoint(qFloor(last.x()), qFloor(last.y()))};
}

}  // namespace

CellLayout::CellLayout(const Topology& grid, Extent size, QSize box, int hexSide)
    : grid_(grid), size_{size.width, size.height} {
    if (grid.isStaggered()) {
        // In whole pixels, as Tiled has them.
        if (grid.staggersColumns) box.transpose();
        const int side = grid.kind == GridKind::Hex ? std::min(hexSide, box.height()) : 0;
        const int slant = (box.height() - side) / 2;
        slant_ = double(slant) / box.height();
        pitch_ = {double(std::max(2, box.width() & ~1)) / box.width(),
                  double(std::max(1, slant + side)) / box.height()};
        if (grid.staggersColumns) pitch_.transpose();
    }
    if (grid.kind == GridKind::Isometric) pitch_ = {0.5, 0.5};
    if (grid.kind != GridKind::Irregular) return;
    mesh_ = QuadMesh::of(grid, size_);
    QRectF bounds;
    forEachPoint(size_, [&](Point cell) {
        const int inward =
            std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y});
        if (inward <= QuadMesh::overhang) bounds |= outlineOf(cell).boundingRect();
    });
    meshBounds_ = bounds;
}

QPointF CellLayout::cornerOf(Point cell) const {
    if (grid_.kind == GridKind::Isometric)
        return QPointF(cell.x - cell.y + size_.height - 1, cell.x + cell.y) / 2;
    if (mesh_) {
        const QPolygonF quad = outlineOf(cell);
        return (quad[0] + quad[1] + quad[2] + quad[3]) / 4 - QPointF(0.5, 0.5);
    }
    const double push = grid_.isPushed(cell) ? 0.5 : 0;
    return {(cell.x + (grid_.staggersColumns ? 0 : push)) * pitch_.width(),
            (cell.y + (grid_.staggersColumns ? push : 0)) * pitch_.height()};
}

QPolygonF CellLayout::outlineOf(Point cell) const {
    if (mesh_ && mesh_->has(cell)) {
        QPolygonF quad;
        for (const Cell corner : mesh_->cornersOf(cell))
            quad << QPointF(mesh_->placeOf(corner).x, mesh_->placeOf(corner).y) -
                        meshBounds_.topLeft();
        return quad;
    }
    if (isSquare() || mesh_)
        return QPolygonF({{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            .translated(QPointF(cell.x, cell.y) - meshBounds_.topLeft());
    if (grid_.kind != GridKind::Hex) return diamondAt(cornerOf(cell));
    const double near = slant_;
    const double far = 1 - slant_;
    return (grid_.staggersColumns
                ? QPolygonF({{near, 0}, {far, 0}, {1, 0.5}, {far, 1}, {near, 1}, {0, 0.5}})
                : QPolygonF({{0, near}, {0.5, 0}, {1, near}, {1, far}, {0.5, 1}, {0, far}}))
        .translated(cornerOf(cell));
}

QLineF CellLayout::sideOf(Point cell, Direction side) const {
    const Directions sides = clockwiseSidesOf(grid_.shape());
    const qsizetype first = std::ranges::find(sides, side) - sides.begin();
    const QPolygonF outline = outlineOf(cell);
    return {outline[first % outline.size()], outline[(first + 1) % outline.size()]};
}

QPointF CellLayout::besideEdge(Point cell, Direction edge, double gap) const {
    if (grid_.kind == GridKind::Isometric)
        return sideOf(cell, edge).center() + QPointF(edge == Direction::North ? gap : -gap, -gap);
    return edge == Direction::North ? QPointF(centreOf(cell).x(), -gap)
                                    : QPointF(-gap, centreOf(cell).y());
}

double CellLayout::innerSide() const {
    if (isSquare()) return 1;
    return grid_.kind == GridKind::Hex || mesh_ ? 0.68 : 0.5;
}

Point CellLayout::cellAt(QPointF place) const {
    if (grid_.isStaggered()) return staggeredCellAt(place);
    if (mesh_) return quadAt(place);
    if (isSquare()) return {qFloor(place.x()), qFloor(place.y())};
    const double across = place.x() - size_.height / 2.0;
    return {qFloor(place.y() + across), qFloor(place.y() - across)};
}

/// Worked out for staggered rows. Columns are the same, transposed.
Point CellLayout::staggeredCellAt(QPointF place) const {
    const bool byColumns = grid_.staggersColumns;
    const QSizeF pitch = byColumns ? pitch_.transposed() : pitch_;
    if (byColumns) place = place.transposed();
    const auto alongLine = [&](int line) {
        return place.x() / pitch.width() - (grid_.isPushed({line, line}) ? 0.5 : 0);
    };
    int line = qFloor(place.y() / pitch.height());
    const double across = alongLine(line) - qFloor(alongLine(line));
    if (place.y() - line * pitch.height() < slant_ * std::abs(2 * across - 1)) --line;
    const int along = qFloor(alongLine(line));
    return byColumns ? Point{line, along} : Point{along, line};
}

Point CellLayout::quadAt(QPointF place) const {
    const Point plain{qFloor(place.x() + meshBounds_.x()), qFloor(place.y() + meshBounds_.y())};
    for (const int down : {0, -1, 1, -2, 2})
        for (const int across : {0, -1, 1, -2, 2})
            if (const Point cell = plain + Point{across, down};
                outlineOf(cell).containsPoint(place, Qt::OddEvenFill))
                return cell;
    return plain;
}

Direction CellLayout::nearestSide(QPointF place) const {
    const Point cell = cellAt(place);
    return std::ranges::min(clockwiseSidesOf(grid_.shape()), {}, [&](Direction side) {
        return QLineF(sideOf(cell, side).center(), place).length();
    });
}

Point CellLayout::nearestGridPoint(QPointF place) const {
    const Point cell = cellAt(place);
    const QPolygonF corners =
        grid_.kind == GridKind::Hex ? diamondAt(cornerOf(cell)) : outlineOf(cell);
    const auto nearest = std::ranges::min_element(
        corners, {}, [&](QPointF corner) { return QLineF(corner, place).length(); });
    Topology diamonds = grid_;
    if (grid_.kind == GridKind::Hex) diamonds.kind = GridKind::Staggered;
    return diamonds.moved(
        cell, std::array<Point, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}[nearest - corners.begin()]);
}

QRectF CellLayout::boundsOf(const QRect& cells) const {
    if (isSquare() || cells.isEmpty()) return cells;
    if (mesh_) return boundsOfQuads(cells);
    QRectF bounds;
    // The second line from each edge may be the one that is pushed aside.
    for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right()})
        for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom()})
            bounds |= QRectF(cornerOf({x, y}), QSizeF(1, 1));
    return bounds;
}

QRectF CellLayout::boundsOfQuads(const QRect& cells) const {
    constexpr int few = 3;
    constexpr int margin = QuadMesh::overhang;
    QRectF bounds;
    if (cells.width() <= few && cells.height() <= few) {
        forEachPoint({cells.width(), cells.height()}, [&](Point step) {
            bounds |= outlineOf(step + Point{cells.x(), cells.y()}).boundingRect();
        });
        return bounds;
    }
    bounds = cells.adjusted(-margin, -margin, margin, margin);
    if (QRect(0, 0, size_.width, size_.height).contains(cells)) bounds &= meshBounds_;
    return bounds.translated(-meshBounds_.topLeft());
}

QRect CellLayout::blockUnder(const QRectF& area) const {
    if (grid_.kind == GridKind::Isometric)
        return {QPoint(cellAt(area.topLeft()).x, cellAt(area.topRight()).y),
                QPoint(cellAt(area.bottomRight()).x, cellAt(area.bottomLeft()).y)};
    const int margin = mesh_ ? QuadMesh::overhang : int(!isSquare());
    const auto inCells = [&](QPointF place) {
        return QPointF(place.x() / pitch_.width(), place.y() / pitch_.height()) +
               meshBounds_.topLeft();
    };
    return blockBetween(inCells(area.topLeft()), inCells(area.bottomRight()))
        .adjusted(-margin, -margin, mesh_ ? margin : 0, mesh_ ? margin : 0);
}

std::vector<Point> CellLayout::cellsUnder(const QRectF& area) const {
    std::vector<Point> cells;
    if (grid_.kind == GridKind::Isometric) {
        // Each line across the page has one sum of x and y.
        const int left = qFloor(2 * area.left()) - size_.height;
        const int right = qFloor(2 * area.right()) - size_.height + 1;
        const int lastSum = std::min(qFloor(2 * area.bottom()), size_.width + size_.height - 2);
        for (int sum = std::max(0, qFloor(2 * area.top()) - 1); sum <= lastSum; ++sum)
            for (int x = std::max({0, sum - size_.height + 1, (sum + left) >> 1});
                 x <= std::min({size_.width - 1, sum, (sum + right) >> 1}); ++x)
                cells.push_back({x, sum - x});
        return cells;
    }
    const QRect block = blockUnder(area) & QRect(0, 0, size_.width, size_.height);
    for (int y = block.top(); y <= block.bottom(); ++y)
        for (const bool isPushed : {false, true})
            for (int x = block.left(); x <= block.right(); ++x)
                if (grid_.isPushed({x, y}) == isPushed) cells.push_back({x, y});
    return cells;
}

}  // namespace tilewave
