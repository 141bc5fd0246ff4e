#include "widgets/classroom/wave_board.h"

#include <QPainter>

#include "widgets/classroom/wave_item.h"

namespace tilewave {

WaveBoard::WaveBoard(Stepper& stepper, std::size_t run, QWidget* parent)
    : MapView(parent),
      stepper_(stepper),
      run_(run),
      map_(new MapItem),
      wave_(new WaveItem(stepper, run, *map_)) {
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
    if (!hasRun) return void(ground_ = {});
    const Project& project = stepper_.runs()[run_].project;
    const QSize cells(project.settings.size.width, project.settings.size.height);
    ground_ = TileMap(project.settings.size, TileId::None);
    map_->show(std::make_unique<PageCache>(ground_, project.source->art, cellPixels()));
    wave_->reset(cells);
    setMapSize(cells, project.source->art->tileSize(), project.source->art->aspect());
}

void WaveBoard::inspect(QPoint cell) {
    const Point point{cell.x(), cell.y()};
    if (run_ >= stepper_.runs().size() || !ground_.extent().contains(point))
        return stepper_.releaseFocus();
    const Project& project = stepper_.runs()[run_].project;
    stepper_.inspect(run_,
                     Footprint(project.settings.lattice(), project.model->window).ownerCell(point));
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
    for (int x = 0; x < ground_.width(); x += step)
        write(x, positionOf({x + 0.5, 0}) - QPointF(0, room / 2));
    for (int y = 0; y < ground_.height(); y += step)
        write(y, positionOf({0, y + 0.5}) - QPointF(room / 2, 0));
    painter->restore();
}

}  // namespace tilewave
