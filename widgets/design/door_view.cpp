#include "widgets/design/door_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/controls/icons.h"

namespace tilewave {

DoorView::DoorView() {
    setObjectName("door");
    setAccessibleName(tr("Door"));
    setToolTip(
        tr("Click the door, or the cell in front of it, and again to have none. Space tries each "
           "cell in turn."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(QSize(12, 11) * fontMetrics().height());
}

void DoorView::showPiece(const Stamp& stamp, std::optional<Point> door) {
    stamp_ = stamp;
    door_ = door;
    update();
}

/// The cell of the stamp for one of the piece, which is counted along the grid's own axes.
Point DoorView::inStamp(Point cell) const {
    return stamp_.scene.topology.from(Point() - stamp_.origin).cellAt(cell) - stamp_.origin;
}

QRect DoorView::pixelsOf(const QRect& cells) const {
    const Drawing drawing{stamp_.size, stamp_.scene};
    const QRect framed(-1, -1, stamp_.size.width + 2, stamp_.size.height + 2);
    const QSizeF room = drawing.layout().boundsOf(framed).size();
    const CellGeometry geometry = drawing.geometryAt(std::max(
        1,
        int(std::min(width() / room.width(), height() / stamp_.scene.aspect() / room.height()))));
    return geometry.pixelsOf(cells).translated(rect().center() -
                                               geometry.pixelsOf(framed).center());
}

QRect DoorView::rectOf(Point cell) const {
    return pixelsOf({inStamp(cell).x, inStamp(cell).y, 1, 1});
}

bool DoorView::hasTile(Point cell) const {
    cell = inStamp(cell);
    return stamp_.size.contains(cell) &&
           std::ranges::any_of(stamp_.parts,
                               [&](const Stamp::Part& part) { return part.cells.at(cell) != 0; });
}

/// The free cells that touch the piece, from the bottom up.
std::vector<Point> DoorView::doorsteps() const {
    std::vector<Point> cells;
    const Topology grid = stamp_.scene.topology.from(Point() - stamp_.origin);
    forEachPoint({stamp_.size.width + 2, stamp_.size.height + 2}, [&](Point at) {
        const Point cell = grid.axesOf(Point{at.x - 1, stamp_.size.height - at.y} + stamp_.origin);
        if (!hasTile(cell) && std::ranges::any_of(sidesOf(grid.shape()), [&](Direction side) {
                return hasTile(cell + stepTowards(side));
            }))
            cells.push_back(cell);
    });
    return cells;
}

void DoorView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (stamp_.parts.empty()) return;
    const QRect all = pixelsOf({0, 0, stamp_.size.width, stamp_.size.height});
    painter.drawImage(
        all, pictureOf(stamp_, qRound(std::max(all.width(), all.height()) * devicePixelRatioF())));
    painter.setPen(
        QPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid), 1, Qt::DotLine));
    for (const Point cell : doorsteps()) painter.drawRect(rectOf(cell).adjusted(2, 2, -3, -3));
    if (!door_) return;
    painter.fillRect(rectOf(*door_), palette().highlight());
    iconOf(Glyph::Road).paint(&painter, rectOf(*door_));
}

void DoorView::mousePressEvent(QMouseEvent* event) {
    for (const Point step : doorsteps()) {
        // A click on the piece counts for the step beneath it.
        QRect reach = rectOf(step);
        for (Point cell = step - Point{0, 1}; hasTile(cell); --cell.y) reach |= rectOf(cell);
        if (!reach.contains(event->pos())) continue;
        door_ = door_ == step ? std::nullopt : std::optional(step);
        return update();
    }
}

void DoorView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) return QWidget::keyPressEvent(event);
    const std::vector<Point> steps = doorsteps();
    const std::ptrdiff_t next = door_ ? std::ranges::find(steps, *door_) - steps.begin() + 1 : 0;
    door_ = next < std::ssize(steps) ? std::optional(steps[next]) : std::nullopt;
    update();
}

}  // namespace tilewave
