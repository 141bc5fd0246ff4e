#include "widgets/canvas/seams_item.h"

#include <QPainter>

namespace tilewave {

void SeamsItem::setFaults(std::vector<Fault> faults, int window) {
    if (faults == faults_) return;
    faults_ = std::move(faults);
    window_ = window;
    update();
}

void SeamsItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    const int half = qRound(std::clamp(geometry().cellPixels() / 12, ratio, 2 * ratio));
    QList<QRect> marks;
    QList<QLineF> slanted;
    for (const Fault& fault : faults_) {
        // A pattern is marked in its middle cell.
        const Point cell = fault.cell + Point{window_ / 2, window_ / 2};
        if (!cells.adjusted(-1, -1, 1, 1).contains(cell.x, cell.y)) continue;
        if (fault.kind == Fault::Kind::Seam && !geometry().isSquare()) {
            slanted << geometry().sideOf(cell, fault.direction);
            continue;
        }
        const QRect own = geometry().innerOf(cell);
        const Point step = fault.kind == Fault::Kind::Seam ? stepTowards(fault.direction) : Point();
        const QSize size(step.y != 0 ? own.width() : 2 * half,
                         step.x != 0 ? own.height() : 2 * half);
        marks.emplaceBack(QPoint(), size)
            .moveCenter(own.center() + QPoint(step.x * own.width(), step.y * own.height()) / 2);
    }
    for (const QPen& pen : {QPen(Qt::white, 2 * half + 2), QPen(QColor(0xff2438), 2 * half)}) {
        painter.setPen(pen);
        painter.drawLines(slanted);
    }
    for (const QRect& mark : marks) painter.fillRect(mark.adjusted(-1, -1, 1, 1), Qt::white);
    for (const QRect& mark : marks) painter.fillRect(mark, QColor(0xff2438));
}

}  // namespace tilewave
