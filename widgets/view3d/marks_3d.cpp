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

CellSpace spaceOf(const Document& document) {
    return document.source().shapes->spaceOn(document.settings().topology,
                                             document.settings().size);
}

/// The sides of a floor's cells, or only those round it.
QList<QLineF> linesOfFloor(const Document& document, int floor, bool isWhole,
                           const QMatrix4x4& view) {
    const CellSpace space = spaceOf(document);
    const Lattice lattice{document.settings().size, {}, space.grid()};
    QList<QLineF> lines;
    forEachPoint({lattice.extent.width, lattice.extent.height}, [&](Point cell) {
        cell.z = floor;
        for (const Direction side : sidesOf(space.grid().shape())) {
            const std::optional<Point> next = lattice.neighbour(cell, side);
            if (next && (!isWhole || lattice.extent.cellAt(*next) < lattice.extent.cellAt(cell)))
                continue;
            const auto [from, to] = space.sideOf(cell, side);
            addSeenLine(lines, view, from, to);
        }
    });
    return lines;
}

/// The outer edges of the region. An edge that two of its cells share is left out.
QList<QLineF> outlineOfRegion(const CellSpace& space, const Region& region,
                              const QMatrix4x4& view) {
    const Directions sides = clockwiseSidesOf(space.grid().shape());
    const QVector3D up(0, space.storey(), 0);
    QList<QLineF> lines;
    region.forEachSet([&](Point cell, bool) {
        const auto isOuter = [&](Direction side) {
            return !region.at(space.grid().linkOf(cell, side).cell);
        };
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (!isOuter(sides[i])) continue;
            const auto [from, to] = space.sideOf(cell, sides[i]);
            if (isOuter(Direction::Down)) addSeenLine(lines, view, from, to);
            if (isOuter(Direction::Up)) addSeenLine(lines, view, from + up, to + up);
            if (isOuter(sides[(i + 1) % sides.size()])) addSeenLine(lines, view, to, to + up);
        }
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
    painter.drawLines(linesOfFloor(toolState.document(), 0, false, view));
}

void Marks3d::paint(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState,
                    const SolveSnapshot& snapshot) const {
    const Document& document = toolState.document();
    const Art3d& art = *document.source().shapes;
    const CellSpace space = spaceOf(document);
    painter.setPen(QColor(90, 110, 150, 120));
    if (showsGrid || toolState.cut())
        painter.drawLines(linesOfFloor(document, toolState.floor(), showsGrid, view));
    drawRimmed(painter, outlineOfRegion(space, toolState.selection(), view), 0xffd54a);
    drawRimmed(painter, outlineOfRegion(space, toolState.cursor(), view), Qt::white);
    const auto frame = [&](Point cell, QRgb colour) {
        drawRimmed(painter, edgesOf(space, cell, view), colour);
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
            drawPin(painter, view.map(space.positionOf(cell) +
                                      QVector3D(0, art.boundsOf(pin.tile).high.y(), 0))
                                 .toPointF());
    });
}

}  // namespace tilewave
