#include "widgets/classroom/wave_item.h"

#include <QPainter>
#include <QtMath>

#include "core/explain/guide_overlay.h"
#include "core/explain/lessons/wave_marks.h"

namespace tilewave {

void WaveItem::reset(QSize cells) {
    pictures_.reset();
    setCellCount(cells);
}

void WaveItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    const Stepper::Run& run = stepper_.runs()[run_];
    const FloorSheet sheet(run.generator.settings.size);
    paintPictures(painter, cells, sheet);
    if (!geometry().isSquare() ||
        (geometry().cellPixels() >= 32 * ratio && view_ != WaveView::Blend))
        paintGrid(painter, cells, ratio);
    if (const Problem& problem = run.trace->problem; stepper_.showsGuide())
        GuideOverlay(run.generator, problem.guide, problem.rules)
            .paint(painter, geometry(), cells, ratio);
    const WaveMarks marks(run.replay, sheet, geometry(), ratio);
    marks.paint(painter, stepper_.lesson().stride, run.proof, stepper_.showsQueue());
    if (const Stepper::Focus& focus = stepper_.focus(); focus.isHeld && focus.run == run_)
        marks.paintFocus(painter, focus.cell);
}

void WaveItem::paintPictures(QPainter& painter, const QRect& cells, const FloorSheet& sheet) {
    const Stepper::Run& run = stepper_.runs()[run_];
    const Generator& generator = run.generator;
    if (std::exchange(view_, stepper_.lesson().view) != view_ || !pictures_)
        pictures_.emplace(generator.model, generator.source->art, run.replay.problem(),
                          generator.settings.size, view_, qCeil(geometry().cellPixels()));
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (const std::optional<Point> cell = sheet.cellAt({x, y}))
                pictures_->paint(painter, geometry(), run.replay, *cell);
}

}  // namespace tilewave
