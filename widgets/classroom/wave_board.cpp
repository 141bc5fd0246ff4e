#include "widgets/classroom/wave_board.h"

#include <QPainter>

#include "core/engine/grid/floor_sheet.h"
#include "widgets/classroom/wave_item.h"

namespace tilewave {

WaveBoard::WaveBoard(Stepper& stepper, std::size_t run)
    : stepper_(stepper), run_(run), map_(new MapItem), wave_(new WaveItem(stepper, run, *map_)) {
    setAccessibleName(tr("Cells"));
    setPointing(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    scene()->addItem(map_);
    scene()->addItem(wave_);
    connect(&stepper, &Stepper::recorded, this, &WaveBoard::showRun);
    connect(&stepper, &Stepper::moved, viewport(), qOverload<>(&QWidget::update));
    connect(this, &MapView::zoomChanged, this, &WaveBoard::showRun);
    connect(this, &MapView::pressed, this, &WaveBoard::inspect);
}

void WaveBoard::showRun() {
    const bool hasRun = run_ < stepper_.runs().size();
    map_->setVisible(hasRun);
    wave_->setVisible(hasRun);
    if (!hasRun) return void(cells_ = {});
    const Generator& generator = stepper_.runs()[run_].generator;
    const Drawing board = emptyBoardFor(generator.settings, *generator.source->art);
    cells_ = {board.size.width, board.size.height};
    map_->show(std::make_unique<PageCache>(board, cellPixels()));
    wave_->reset(cells_);
    setMapSize(cells_, board.scene.grid.width(), board.scene.aspect(), board.layout());
}

void WaveBoard::inspect(QPoint cell) {
    if (run_ >= stepper_.runs().size()) return stepper_.releaseFocus();
    const Generator& generator = stepper_.runs()[run_].generator;
    const std::optional<Point> point =
        FloorSheet(generator.settings.size).cellAt({cell.x(), cell.y()});
    if (!point) return stepper_.releaseFocus();
    stepper_.inspect(
        run_, Footprint(generator.settings.lattice(), generator.model->window).ownerCell(*point));
}

/// Numbers the columns and rows, since the sentences name cells by them.
void WaveBoard::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const qreal cell = cellPixels() / devicePixelRatioF();
    const qreal room = fitMargin();
    int step = 1;
    for (const int larger : {2, 5, 10, 20, 50})
        if (step * cell < room) step = larger;
    painter->save();
    painter->resetTransform();
    painter->setPen(palette().color(QPalette::Text));
    const auto write = [&](int number, QPointF centre) {
        painter->drawText(QRectF(centre - QPointF(room, room), centre + QPointF(room, room)),
                          Qt::AlignCenter, QString::number(number));
    };
    const Extent size = stepper_.lesson().generator.settings.size;
    for (int x = 0; x < cells_.width(); ++x)
        if (const int own = x % (size.width + 1); own < size.width && own % step == 0)
            write(own,
                  positionOf(cellLayout().besideEdge({x, 0}, Direction::North, room / 2 / cell)));
    for (int y = 0; y < cells_.height(); ++y)
        if (const int own = y % (size.height + 1); own < size.height && own % step == 0)
            write(own,
                  positionOf(cellLayout().besideEdge({0, y}, Direction::West, room / 2 / cell)));
    for (int z = 0; z < size.depth && size.depth > 1; ++z) {
        const Point corner = FloorSheet(size).placeOf({0, size.height, z});
        painter->setPen(corner.y < cells_.height() ? Qt::white : palette().color(QPalette::Text));
        painter->drawText(
            QRectF(positionOf(QPointF(corner.x, corner.y)), QSizeF(cell * size.width, room)),
            Qt::AlignHCenter | Qt::AlignTop, tr("Floor %1").arg(z));
    }
    painter->restore();
}

}  // namespace tilewave
