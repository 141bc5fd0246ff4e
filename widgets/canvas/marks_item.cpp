#include "widgets/canvas/marks_item.h"

#include <QPainter>
#include <QtMath>

#include "core/document/layer_placer.h"
#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

constexpr qreal smallestMarkedCell = 4;  // logical pixels

Region changedCells(const Generator& before, const Generator& after) {
    if (before.map.extent() != after.map.extent() || before.map == after.map) return {};
    Region cells(before.map.extent());
    before.map.forEachDifference(after.map, [&](Point point) { cells.set(point, true); });
    return cells;
}

QImage pinHead(int pixels) {
    return drawCell(blankCell(pixels, 0), [](QPainter& painter) {
        for (const auto& [colour, radius] : {std::pair(QColor(20, 26, 36, 170), 0.5),
                                             {QColor(Qt::white), 0.4},
                                             {QColor(0xe0356b), 0.24}}) {
            painter.setBrush(colour);
            painter.drawEllipse(QPointF(0.5, 0.5), radius, radius);
        }
    });
}

}  // namespace

MarksItem::MarksItem(const ToolState& toolState, const MapItem& map)
    : OverMapItem(map), toolState_(toolState) {}

void MarksItem::follow() {
    const Document& document = toolState_.document();
    const bool showsPins = document.hasRules() && pinsShown_;
    adopt(pins_, showsPins ? document.settings().pins : ChunkedGrid<Pin>());
    adopt(sketch_, showsPins ? document.settings().sketch : ChunkedGrid<Pin>());
    std::vector<Point> ends;
    for (const Goal& goal : document.settings().goals)
        if (showsPins) ends.insert(ends.end(), goal.cells.begin(), goal.cells.end());
    if (const auto& placer = document.active().placer; placer && placer->rule<Roads>() != nullptr)
        for (const Route& route : placer->rule<Roads>()->routes)
            ends.insert(ends.end(), {route.from, route.to});
    if (std::exchange(routeEnds_, ends) != ends) update();
    const Region& selected = toolState_.selection();
    adopt(selection_, selected.reframed(selected.extent(), toolState_.lifted().by));
    adopt(previewed_, changedCells(document.generator(), document.shownGenerator()));
    adopt(cursor_, toolState_.cursor());

    std::vector<CellConstraint> clash = toolState_.edits().doubt().clash;
    clash.insert(clash.end(), document.notice().clash.begin(), document.notice().clash.end());
    std::erase_if(clash, [this](const CellConstraint& constraint) {
        return constraint.cell.z != toolState_.floor();
    });
    if (std::exchange(clash_, clash) != clash) update();
}

void MarksItem::setGridShown(bool shown) {
    gridShown_ = shown;
    update();
}

void MarksItem::setPinsShown(bool shown) {
    pinsShown_ = shown;
    follow();
}

template <typename Value>
void MarksItem::adopt(ChunkedGrid<Value>& own, const ChunkedGrid<Value>& whole) {
    const ChunkedGrid<Value> now =
        whole.reframed({whole.extent().width, whole.extent().height}, {0, 0, -toolState_.floor()});
    // When zoomed far out, one cell's mark stands for a block of cells.
    const int reach = qCeil(2 * smallestMarkedCell / geometry().cellPixels());
    const QRect seen = cellsInView().adjusted(-reach, -reach, reach, reach);
    QRect bounds;
    const auto note = [&](Point point, auto... /*value*/) {
        if (seen.contains(point.x, point.y)) bounds |= QRect(point.x, point.y, 1, 1);
    };
    if (own.extent() == now.extent()) {
        own.forEachDifference(now, note);
    } else {
        own.forEachSet(note);
        now.forEachSet(note);
    }
    own = now;

    if (!bounds.isEmpty()) touch(bounds.adjusted(-reach, -reach, reach, reach));
}

/// Calls `visit(cell, step)` for the cells, or for one of each block where they are too
/// small to see.
template <typename Visit>
void MarksItem::forEachShown(const QRect& cells, qreal ratio, const Visit& visit) const {
    const int step = qCeil(smallestMarkedCell / 2 * ratio / geometry().cellPixels());
    for (int y = cells.top() / step * step; y <= cells.bottom(); y += step)
        for (int x = cells.left() / step * step; x <= cells.right(); x += step)
            visit(Point{x, y}, step);
}

void MarksItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    if (gridShown_) paintGrid(painter, cells, ratio);
    paintRegion(painter, cells, ratio, selection_, QColor(0xffd54a), QColor(255, 226, 120, 28));
    paintRegion(painter, cells, ratio, previewed_, QColor(255, 255, 255, 150), {});
    paintRegion(painter, cells, ratio, cursor_, Qt::white, {});
    if (sketch_.hasCells()) paintSketch(painter, cells, ratio);
    for (const Point end : routeEnds_) paintRing(painter, end, ratio);
    if (pins_.hasCells()) paintPins(painter, cells, ratio);
    for (const CellConstraint& constraint : clash_) paintCross(painter, constraint.cell, ratio);
}

void MarksItem::paintPins(QPainter& painter, const QRect& cells, qreal ratio) const {
    const double cell = geometry().cellPixels();
    const int side =
        qRound(std::clamp(cell * 0.36, std::clamp(cell * 0.7, 2.0, 6 * ratio), 16 * ratio));
    const QImage head = pinHead(side);
    const int inset = int(cell / 16);
    forEachShown(cells, ratio, [&](Point point, int /*step*/) {
        if (pins_.at(point))
            painter.drawImage(geometry().innerOf(point).topLeft() + QPoint(inset, inset), head);
    });
}

/// Paints the sketch as dots of each tile's colour, so that the map shows between them.
void MarksItem::paintSketch(QPainter& painter, const QRect& cells, qreal ratio) const {
    const int step = qCeil(12 * ratio / geometry().cellPixels());
    const int dot = qRound(4 * ratio);
    const TileArt& art = *toolState_.document().source().art;
    for (int y = cells.top() / step * step; y <= cells.bottom() + step; y += step) {
        for (int x = cells.left() / step * step; x <= cells.right() + step; x += step) {
            const Pin sketched = sketch_.at({x, y});
            if (!sketched) continue;
            const QRect box(geometry().pixelsOf({x, y, 1, 1}).center() - QPoint(dot, dot) / 2,
                            QSize(dot, dot));
            painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(255, 255, 255, 200));
            painter.fillRect(box, QColor(art.colour(sketched.tile)));
        }
    }
}

/// Outlines the region just inside its edge, with a dark inner line that shows on light art.
void MarksItem::paintRegion(QPainter& painter, const QRect& cells, qreal ratio,
                            const Region& region, const QColor& line, const QColor& tint) const {
    if (!region.hasCells()) return;
    const int width = qRound(geometry().cellPixels() < 12 * ratio ? ratio : 2 * ratio);
    if (!geometry().isSquare() && geometry().cellPixels() >= smallestMarkedCell * ratio)
        return paintShapedRegion(painter, cells, region,
                                 QPen(line, width, Qt::SolidLine, Qt::RoundCap), tint);
    QList<QRect> rows;
    QList<QRect> lines;
    QList<QRect> shadows;

    forEachShown(cells, ratio, [&](Point point, int step) {
        if (!region.at(point)) return;
        const QRect box = geometry().pixelsOf({point.x, point.y, step, step});
        if (tint.isValid() && step == 1) {
            const bool continuesRow =
                !rows.isEmpty() && rows.back().topRight() + QPoint(1, 0) == box.topLeft();
            continuesRow ? rows.back().setRight(box.right()) : rows.append(box);
        }
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (region.at(point + Point{way.x * step, way.y * step})) continue;
            const auto strip = [&](int depth) {
                return box & box.translated(way.x * (box.width() - depth),
                                            way.y * (box.height() - depth));
            };
            lines << strip(width);
            shadows << strip(width + int(ratio));
        }
    });
    for (const QRect& row : rows) painter.fillRect(row, tint);
    for (const QRect& shadow : shadows)
        painter.fillRect(shadow, QColor(20, 26, 36, line.alpha() * 4 / 5));
    for (const QRect& strip : lines) painter.fillRect(strip, line);
}

void MarksItem::paintShapedRegion(QPainter& painter, const QRect& cells, const Region& region,
                                  const QPen& line, const QColor& tint) const {
    const Topology& grid = geometry().layout().grid();
    QList<QLineF> sides;
    forEachPoint({cells.width(), cells.height()}, [&](Point step) {
        const Point cell = step + Point{cells.x(), cells.y()};
        if (!region.at(cell)) return;
        if (tint.isValid()) geometry().fillCell(painter, cell, tint);
        for (const Direction side : sidesOf(grid.shape()))
            if (!region.at(grid.linkOf(cell, side).cell)) sides << geometry().sideOf(cell, side);
    });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(20, 26, 36, line.color().alpha() * 4 / 5),
                                 line.widthF() * 2, Qt::SolidLine, Qt::RoundCap),
                            line}) {
        painter.setPen(pen);
        painter.drawLines(sides);
    }
    painter.restore();
}

}  // namespace tilewave
