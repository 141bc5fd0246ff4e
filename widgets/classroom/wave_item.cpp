#include "widgets/classroom/wave_item.h"

#include <QtMath>

#include "core/render/art/cell_drawing.h"

namespace tilewave {
namespace {

constexpr QRgb markShadow = 0x10151d;
constexpr QRgb causeColour = 0xffd54a;
constexpr QRgb queueColour = 0x8fd3ff;
constexpr QRgb deadEndColour = 0xff4438;

/// Draws twice, first wider and dark, so that the mark shows on any tile.
template <typename Draw>
void rimmed(QPainter& painter, const QColor& colour, qreal width, const Draw& draw) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(QColor(markShadow), width * 1.9));
    draw();
    painter.setPen(roundPen(colour, width));
    draw();
}

}  // namespace

void WaveItem::reset(QSize cells) {
    pictures_.reset();
    setCellCount(cells);
}

FloorSheet WaveItem::sheet() const {
    return FloorSheet(stepper_.runs()[run_].generator.settings.size);
}

QRectF WaveItem::boxOf(Cell cell) const {
    const Point at = sheet().placeOf(replay().pointOf(cell));
    return geometry().pixelsOf({at.x, at.y, 1, 1});
}

void WaveItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    ratio_ = ratio;
    line_ = std::clamp(geometry().cellPixels() / 22, ratio, 5 * ratio);
    paintPictures(painter, cells);
    if (geometry().cellPixels() >= 32 * ratio && view_ != WaveView::Blend)
        paintGrid(painter, cells, ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPast(painter);
    paintFocus(painter);
    paintStep(painter);
    if (stepper_.chainIn(run_).empty()) return paintQueue(painter);
    paintChain(painter);
}

void WaveItem::paintPictures(QPainter& painter, const QRect& cells) {
    const Generator& generator = stepper_.runs()[run_].generator;
    if (std::exchange(view_, stepper_.lesson().view) != view_ || !pictures_)
        pictures_.emplace(generator.model, generator.source->art, replay().problem(),
                          generator.settings.size, view_, qCeil(geometry().cellPixels()));
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (const std::optional<Point> cell = sheet().cellAt({x, y}))
                painter.drawImage(geometry().pixelsOf({x, y, 1, 1}),
                                  pictures_->pictureAt(replay(), *cell));
}

/// A small cross in the corner of each cell that has been a dead end.
void WaveItem::paintPast(QPainter& painter) const {
    QSet<Cell> cells;
    for (const std::size_t position : replay().trace().deadEnds)
        if (position < replay().position()) cells << replay().trace().events[position - 1].cell;
    for (const Cell cell : cells) {
        const QRectF box = boxOf(cell);
        if (countStates(replay().cells().at(cell)) == 0) continue;
        const qreal side = std::max(box.width() / 7, 3 * ratio_);
        const QRectF cross(box.bottomRight() - QPointF(side, side) * 1.7, QSizeF(side, side));
        rimmed(painter, QColor(deadEndColour), line_, [&] {
            painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()),
                               QLineF(cross.topRight(), cross.bottomLeft())});
        });
    }
}

void WaveItem::paintStep(QPainter& painter) const {
    const Trace& trace = replay().trace();
    const auto frame = [&](const QRectF& box) {
        rimmed(painter, Qt::white, line_,
               [&] { painter.drawRect(box.adjusted(line_, line_, -line_, -line_)); });
    };
    const Event* moment = replay().moment();
    if (moment == nullptr || moment->kind == Event::Kind::End) return;
    if (moment->isAboutCell())
        frame(boxOf(moment->cell));
    else if (moment->kind == Event::Kind::Rest && replay().choicesMade() > 0)
        frame(boxOf(trace.events[trace.choices[replay().choicesMade() - 1]].cell));

    if (moment->kind == Event::Kind::Reopen) {
        const Box box =
            Box::around(trace.problem.lattice, replay().pointOf(moment->cell), int(moment->detail));
        const Extent size = trace.problem.lattice.extent;
        const QRect square =
            QRect(box.origin.x, box.origin.y, box.extent.width, box.extent.height) &
            QRect(0, 0, size.width, size.height);
        for (int z = box.origin.z; z < box.origin.z + box.extent.depth; ++z) {
            const Point corner = sheet().placeOf({0, 0, z});
            frame(geometry().pixelsOf(square.translated(corner.x, corner.y)));
        }
    }
    if (moment->kind != Event::Kind::Remove) return;
    const Stride stride = std::min(stepper_.lesson().stride, Stride::Wave);
    const Event* drawn = nullptr;
    for (std::size_t i = replay().previousStop(stride); i < replay().position(); ++i) {
        const Event& event = trace.events[i];
        if (!event.isRefusal() ||
            (drawn != nullptr && drawn->cell == event.cell && drawn->detail == event.detail))
            continue;
        paintArrow(painter, event, Qt::white);
        drawn = &event;
    }
}

/// Draws an arrow across the seam, from the neighbour that ruled the state out.
void WaveItem::paintArrow(QPainter& painter, const Event& refusal, const QColor& colour) const {
    const QRectF box = boxOf(refusal.cell);
    // Floors are laid out side by side, so a neighbour above or below gets a line to it instead.
    if (axisOf(refusal.side()) == 2)
        return rimmed(painter, colour, line_ / 2, [&] {
            painter.drawLine(boxOf(neighbourIn(replay().problem(), refusal)).center(),
                             box.center());
        });
    const Point step = stepTowards(refusal.side());
    const QPointF out = QPointF(step.x, step.y) * box.width();
    const QPointF tip = box.center() + out * 0.33;
    rimmed(painter, colour, line_, [&] {
        painter.drawLine(box.center() + out * 0.72, tip);
        painter.drawPolyline(QPolygonF(
            {tip + (out + out.transposed()) * 0.11, tip, tip + (out - out.transposed()) * 0.11}));
    });
}

/// Causes are numbered in discs, and the queue in squares.
void WaveItem::paintBadge(QPainter& painter, Cell cell, std::size_t number, bool isRound) const {
    const QRectF box = boxOf(cell);
    const qreal side = std::min(box.width() * 0.6, std::max(box.width() * 0.27, 15 * ratio_));
    const QRectF badge(box.topLeft(), QSizeF(side, side));
    painter.setPen(QPen(QColor(markShadow), ratio_));
    painter.setBrush(QColor(isRound ? causeColour : queueColour));
    painter.drawRoundedRect(badge, side / (isRound ? 2 : 8), side / (isRound ? 2 : 8));
    if (side < 11 * ratio_ || number > 99) return;
    QFont font;
    font.setBold(true);
    font.setPixelSize(int(side * 0.62));
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter, QString::number(number));
}

void WaveItem::paintQueue(QPainter& painter) const {
    if (!stepper_.showsQueue()) return;
    std::size_t number = 0;
    for (const Cell cell : replay().queue()) paintBadge(painter, cell, ++number, false);
}

void WaveItem::paintChain(QPainter& painter) const {
    const std::vector<Cause> chain = stepper_.chainIn(run_);
    for (const Cause& cause : chain)
        if (cause.moment.isRefusal()) paintArrow(painter, cause.moment, QColor(causeColour));
    for (std::size_t i = chain.size(); i > 0; --i) paintBadge(painter, chain[i - 1].cell, i, true);
}

/// Marks the cell that the user has focused with brackets at its corners.
void WaveItem::paintFocus(QPainter& painter) const {
    const Stepper::Focus& focus = stepper_.focus();
    if (!focus.isHeld || focus.run != run_) return;
    const QRectF box = boxOf(focus.cell);
    rimmed(painter, QColor(causeColour), line_ * 1.2, [&] {
        for (const QPointF corner :
             {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
            const QPointF in = (box.center() - corner) / 2;
            painter.drawPolyline(
                QPolygonF({corner + QPointF(in.x(), 0), corner, corner + QPointF(0, in.y())}));
        }
    });
}

}  // namespace tilewave
