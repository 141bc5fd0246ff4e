#include "widgets/view3d/solid_marks.h"

#include <QPainter>

#include "core/io/solid/solid_painter.h"
#include "widgets/edit/workbench.h"
#include "widgets/solve/board.h"

namespace tilewave {
namespace {

/// With a dark edge, so that they show on any art.
void drawRimmed(QPainter& painter, const QList<QLineF>& lines, const QColor& colour) {
    for (const QPen& pen : {QPen(QColor(20, 26, 36, 140), 3.2), QPen(colour, 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

QList<QLineF> gridOf(const SolidArt& art, Extent size, int floor, bool isWhole,
                     const QMatrix4x4& view) {
    const auto at = [&](int x, int y) {
        return view.map(art.boundsOfCell({x, y, floor}).low).toPointF();
    };
    QList<QLineF> lines;
    for (int x = 0; x <= size.width; x += isWhole ? 1 : size.width)
        lines << QLineF(at(x, 0), at(x, size.height));
    for (int y = 0; y <= size.height; y += isWhole ? 1 : size.height)
        lines << QLineF(at(0, y), at(size.width, y));
    return lines;
}

/// The edges at which the region's outline turns. Those of cells in a row cancel each other.
QList<QLineF> outlineOfRegion(const SolidArt& art, const Region& region, const QMatrix4x4& view) {
    QList<QLineF> lines;
    region.forEachSet([&](Point cell, bool) {
        forEachPoint({3, 2, 2}, [&](Point edge) {
            const auto along = std::size_t(edge.x);
            const Point first = stepTowards(Direction((along + 1) % 3 * 2 + edge.y));
            const Point second = stepTowards(Direction((along + 2) % 3 * 2 + edge.z));
            if (region.at(cell + first) || region.at(cell + second)) return;
            Point from = cell + (edge.y == 0 ? first : Point()) + (edge.z == 0 ? second : Point());
            const QPointF start = view.map(art.boundsOfCell(from).low).toPointF();
            ++from[along];
            lines << QLineF(start, view.map(art.boundsOfCell(from).low).toPointF());
        });
    });
    return lines;
}

void drawPin(QPainter& painter, QPointF tip) {
    const QPointF head = tip - QPointF(0, 12);
    drawRimmed(painter, {{tip, head}}, Qt::white);
    painter.setBrush(QColor(0xe0356b));
    painter.drawEllipse(head, 4, 4);
}

}  // namespace

void SolidMarks::paintGround(QPainter& painter, const QMatrix4x4& view,
                             const Workbench& bench) const {
    painter.setPen(QColor(128, 136, 150, 110));
    painter.drawLines(gridOf(*bench.document().source().solids, bench.document().settings().size, 0,
                             false, view));
}

void SolidMarks::paint(QPainter& painter, const QMatrix4x4& view, const Workbench& bench,
                       const Board& board) const {
    const Document& document = bench.document();
    const SolidArt& art = *document.source().solids;
    painter.setPen(QColor(90, 110, 150, 120));
    if (showsGrid || bench.cut())
        painter.drawLines(gridOf(art, document.settings().size, bench.floor(), showsGrid, view));
    drawRimmed(painter, outlineOfRegion(art, bench.selection(), view), 0xffd54a);
    drawRimmed(painter, outlineOfRegion(art, bench.cursor(), view), Qt::white);
    const auto frame = [&](Point cell, QRgb colour) {
        drawRimmed(painter, edgesOf(art.boundsOfCell(cell), view), colour);
    };
    constexpr QRgb red = 0xff4438;
    if (showsLastCell && board.lastChosen) frame(*board.lastChosen, 0xffffff);
    if (board.conflict) frame(*board.conflict, red);
    for (const std::vector<Demand>* clash :
         {&bench.edits().doubt().clash, &document.notice().clash})
        for (const Demand& demand : *clash) frame(demand.cell, red);
    if (!showsPins) return;
    document.settings().pins.forEachSet([&](Point cell, Pin pin) {
        if (cell.z < bench.shownFloors())
            drawPin(painter, view.map(art.positionOf(cell) +
                                      QVector3D(0, art.boundsOf(pin.tile).high.y(), 0))
                                 .toPointF());
    });
}

}  // namespace tilewave
