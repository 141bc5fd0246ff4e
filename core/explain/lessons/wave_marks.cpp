#include "core/explain/lessons/wave_marks.h"

#include "core/explain/lessons/narration.h"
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

WaveMarks::WaveMarks(const Replay& replay, FloorSheet sheet, CellGeometry geometry, qreal ratio)
    : replay_(replay),
      sheet_(sheet),
      geometry_(std::move(geometry)),
      ratio_(ratio),
      line_(std::clamp(geometry_.cellPixels() / 22, ratio, 5 * ratio)) {}

void WaveMarks::paint(QPainter& painter, Stride stride, const std::vector<Cause>& proof,
                      bool showsQueue) const {
    painter.setRenderHint(QPainter::Antialiasing);
    paintPins(painter);
    paintPast(painter);
    paintStep(painter, stride);
    paintProof(painter, proof);
    if (!proof.empty() || !showsQueue) return;
    std::size_t number = 0;
    for (const Cell cell : replay_.queue()) paintBadge(painter, cell, ++number, false);
}

void WaveMarks::paintFocus(QPainter& painter, Cell cell) const {
    const QRectF box = boxOf(cell);
    rimmed(painter, QColor(causeColour), line_ * 1.2, [&] {
        for (const QPointF corner :
             {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
            const QPointF in = (box.center() - corner) / 2;
            painter.drawPolyline(
                QPolygonF({corner + QPointF(in.x(), 0), corner, corner + QPointF(0, in.y())}));
        }
    });
}

QRectF WaveMarks::boxOf(Cell cell) const {
    const Point at = sheet_.placeOf(replay_.pointOf(cell));
    return geometry_.innerOf(at);
}

/// A drawing pin in the corner of each cell that has a limit.
void WaveMarks::paintPins(QPainter& painter) const {
    const Problem& problem = replay_.problem();
    if (problem.limits.empty() || geometry_.cellPixels() < 12 * ratio_) return;
    for (Cell cell = 0; cell < problem.lattice.extent.cellCount(); ++cell) {
        if (problem.limits.find(cell) == nullptr) continue;
        const QRectF box = boxOf(cell);
        const qreal radius = box.width() / 16;
        const QPointF head = box.topRight() + QPointF(-2.4, 2.4) * radius;
        rimmed(painter, Qt::white, radius / 2,
               [&] { painter.drawLine(head, head + QPointF(-2, 2) * radius); });
        painter.setPen(QPen(QColor(markShadow), radius / 3));
        painter.setBrush(Qt::white);
        painter.drawEllipse(head, radius * 1.2, radius * 1.2);
    }
}

/// A small cross in the corner of each cell that has been a dead end.
void WaveMarks::paintPast(QPainter& painter) const {
    QSet<Cell> cells;
    for (const std::size_t position : replay_.trace().deadEnds)
        if (position < replay_.position()) cells << replay_.trace().events[position - 1].cell;
    for (const Cell cell : cells) {
        const QRectF box = boxOf(cell);
        if (countStates(replay_.cells().at(cell)) == 0) continue;
        const qreal side = std::max(box.width() / 7, 3 * ratio_);
        const QRectF cross(box.bottomRight() - QPointF(side, side) * 1.7, QSizeF(side, side));
        rimmed(painter, QColor(deadEndColour), line_, [&] {
            painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()),
                               QLineF(cross.topRight(), cross.bottomLeft())});
        });
    }
}

void WaveMarks::paintStep(QPainter& painter, Stride stride) const {
    const Trace& trace = replay_.trace();
    const auto frame = [&](const QRectF& box) {
        rimmed(painter, Qt::white, line_,
               [&] { painter.drawRect(box.adjusted(line_, line_, -line_, -line_)); });
    };
    const Event* moment = replay_.moment();
    if (moment == nullptr || moment->kind == Event::Kind::Pin) return;
    // A wave changes many cells, and its sentence names none.
    const bool isWave = moment->kind == Event::Kind::Remove && stride == Stride::Wave;
    if (const std::optional<Cell> cell = subjectOf(replay_); cell && !isWave) frame(boxOf(*cell));

    if (moment->kind == Event::Kind::Reopen) {
        const Box box =
            Box::around(trace.problem.lattice, replay_.pointOf(moment->cell), int(moment->detail));
        const Extent size = trace.problem.lattice.extent;
        const QRect square =
            QRect(box.origin.x, box.origin.y, box.extent.width, box.extent.height) &
            QRect(0, 0, size.width, size.height);
        for (int z = box.origin.z; z < box.origin.z + box.extent.depth; ++z) {
            const Point corner = sheet_.placeOf({0, 0, z});
            frame(geometry_.pixelsOf(square.translated(corner.x, corner.y)));
        }
    }
    if (moment->kind != Event::Kind::Remove) return;
    const Event* drawn = nullptr;
    for (std::size_t i = replay_.previousStop(std::min(stride, Stride::Wave));
         i < replay_.position(); ++i) {
        const Event& event = trace.events[i];
        if (!event.isRefusal() ||
            (drawn != nullptr && drawn->cell == event.cell && drawn->detail == event.detail))
            continue;
        paintArrow(painter, event, Qt::white);
        drawn = &event;
    }
}

/// Draws an arrow across the seam, from the neighbour that ruled the state out.
void WaveMarks::paintArrow(QPainter& painter, const Event& refusal, const QColor& colour) const {
    const QRectF box = boxOf(refusal.cell);
    // Floors are laid out side by side, so a neighbour above or below gets a line to it instead.
    if (isVertical(refusal.side()) ||
        (geometry_.isSquare() && !replay_.problem().lattice.topology.isPlain()))
        return rimmed(painter, colour, line_ / 2, [&] {
            painter.drawLine(boxOf(neighbourIn(replay_.problem(), refusal)).center(), box.center());
        });
    const QPointF out =
        (geometry_.sideOf(sheet_.placeOf(replay_.pointOf(refusal.cell)), refusal.side()).center() -
         box.center()) *
        2;
    const QPointF aside(out.y(), -out.x());
    const QPointF tip = box.center() + out * 0.33;
    rimmed(painter, colour, line_, [&] {
        painter.drawLine(box.center() + out * 0.72, tip);
        painter.drawPolyline(
            QPolygonF({tip + (out + aside) * 0.11, tip, tip + (out - aside) * 0.11}));
    });
}

/// Causes are numbered in discs, and the queue in squares.
void WaveMarks::paintBadge(QPainter& painter, Cell cell, std::size_t number, bool isRound) const {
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

void WaveMarks::paintProof(QPainter& painter, const std::vector<Cause>& proof) const {
    for (const Cause& cause : proof)
        if (cause.moment.isRefusal()) paintArrow(painter, cause.moment, QColor(causeColour));
    for (std::size_t i = proof.size(); i > 0; --i) paintBadge(painter, proof[i - 1].cell, i, true);
}

}  // namespace tilewave
