#include "widgets/view3d/marks_3d.h"

#include <QPainter>

#include "core/render/3d/painter_3d.h"
#include "widgets/session/solve_snapshot.h"
#include "widgets/session/tool_state.h"

namespace tilewave {
namespace {

/// Draws the lines with a dark edge, so that they show on any art.
void drawRimmed(QPainter& painter, const QList<QLineF>& lines, const QColor& colour) {
    for (const QPen& pen : {QPen(QColor(20, 26, 36, 140), 3.2), QPen(colour, 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

QList<QLineF> gridOf(const Art3d& art, Extent size, int floor, bool isWhole,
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

/// The outer edges of the region. An edge that two of its cells share is left out.
QList<QLineF> outlineOfRegion(const Art3d& art, const Region& region, const QMatrix4x4& view) {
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

void Marks3d::paintGround(QPainter& painter, const QMatrix4x4& view,
                          const ToolState& toolState) const {
    painter.setPen(QColor(128, 136, 150, 110));
    painter.drawLines(gridOf(*toolState.document().source().shapes,
                             toolState.document().settings().size, 0, false, view));
}

void Marks3d::paint(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState,
                    const SolveSnapshot& snapshot) const {
    const Document& document = toolState.document();
    const Art3d& art = *document.source().shapes;
    painter.setPen(QColor(90, 110, 150, 120));
    if (showsGrid || toolState.cut())
        painter.drawLines(
            gridOf(art, document.settings().size, toolState.floor(), showsGrid, view));
    drawRimmed(painter, outlineOfRegion(art, toolState.selection(), view), 0xffd54a);
    drawRimmed(painter, outlineOfRegion(art, toolState.cursor(), view), Qt::white);
    const auto frame = [&](Point cell, QRgb colour) {
        drawRimmed(painter, edgesOf(art.boundsOfCell(cell), view), colour);
    };
    constexpr QRgb red = 0xff4438;
    if (showsLastCell && snapshot.lastChosen) frame(*snapshot.lastChosen, 0xffffff);
    if (snapshot.conflict) frame(*snapshot.conflict, red);
    for (const std::vector<CellConstraint>* clash :
         {&toolState.edits().doubt().clash, &document.notice().clash})
        for (const CellConstraint& constraint : *clash) frame(constraint.cell, red);
    if (!showsPins) return;
    document.settings().pins.forEachSet([&](Point cell, Pin pin) {
        if (cell.z < toolState.shownFloors())
            drawPin(painter, view.map(art.positionOf(cell) +
                                      QVector3D(0, art.boundsOf(pin.tile).high.y(), 0))
                                 .toPointF());
    });
}

}  // namespace tilewave
