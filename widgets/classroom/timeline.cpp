#include "widgets/classroom/timeline.h"

#include <QMouseEvent>

#include "core/render/art/cell_drawing.h"
#include "core/text/text.h"

namespace tilewave {

Timeline::Timeline(Stepper& stepper, std::size_t run) : stepper_(stepper), run_(run) {
    setAccessibleName(tr("Timeline"));
    setToolTip(
        tr("The entropy of all cells together, by their weights alone. A cross is a dead end. Drag "
           "to move."));
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&stepper, &Stepper::moved, this, qOverload<>(&QWidget::update));
}

QRectF Timeline::plot() const {
    return QRectF(rect()).adjusted(7, fontMetrics().height() + 4, -7, -7);
}

std::size_t Timeline::span() const {
    std::size_t longest = 1;
    for (const Stepper::Run& run : stepper_.runs())
        longest = std::max(longest, run.trace->events.size());
    return longest;
}

qreal Timeline::xOf(std::size_t position) const {
    return plot().left() + plot().width() * double(position) / double(span());
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (run_ >= stepper_.runs().size()) return;
    constexpr qreal pull = 4;  // pixels within which a drag snaps to a dead end
    const qreal x = event->position().x();
    const Trace& trace = replay().trace();
    const auto distance = [&](std::size_t position) { return std::abs(xOf(position) - x); };
    const auto nearest = std::ranges::min_element(trace.deadEnds, {}, distance);
    if (nearest != trace.deadEnds.end() && distance(*nearest) <= pull)
        return stepper_.seek(run_, *nearest);
    stepper_.seek(run_, std::size_t(std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0) *
                                    double(span())));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (run_ >= stepper_.runs().size()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Trace& trace = replay().trace();
    const QString made = Text::count(replay().choicesMade());
    const QString choice = seen() < trace.events.size()
                               ? tr("Choice %1").arg(made)
                               : tr("Choice %1 of %2").arg(made, Text::count(trace.choices.size()));
    const bool isByChances = !trace.problem.guide && trace.problem.coherence == noCoherence;
    const QString entropy = (isByChances ? tr("Entropy %1 bits") : tr("%1 bits by weight"))
                                .arg(locale().toString(replay().cells().totalEntropy(), 'f', 1));
    painter.drawText(rect().adjusted(7, 0, -7, 0), Qt::AlignLeft, choice);
    if (fontMetrics().horizontalAdvance(choice + entropy) + 24 < width())
        painter.drawText(rect().adjusted(7, 0, -7, 0), Qt::AlignRight, entropy);
    painter.fillRect(plot(), palette().base());
    paintEntropy(painter);
    paintDeadEnds(painter);

    const qreal x = xOf(replay().position());
    painter.setPen(roundPen(palette().color(QPalette::Text), 2));
    painter.setBrush(palette().text());
    painter.drawLine(QLineF(x, plot().top(), x, plot().bottom()));
    painter.drawEllipse(QPointF(x, plot().bottom()), 4, 4);
}

void Timeline::paintEntropy(QPainter& painter) const {
    const std::vector<Trace::Sample>& samples = replay().trace().entropies;
    const double most =
        std::max(1.0, std::ranges::max(samples, {}, &Trace::Sample::entropy).entropy);
    QPolygonF line;
    for (const Trace::Sample& sample : samples) {
        const QPointF point(xOf(sample.position),
                            plot().bottom() - (plot().height() - 3) * sample.entropy / most);
        if (line.isEmpty() || point.x() >= line.back().x() + 1 || &sample == &samples.back())
            line << point;
    }
    QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.save();
    painter.setClipRect(QRectF(0, 0, xOf(seen()), height()));
    painter.setPen(roundPen(accent, 1.5));
    painter.drawPolyline(line);
    accent.setAlpha(70);
    painter.setClipRect(QRectF(0, 0, xOf(replay().position()), height()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawPolygon(line << plot().bottomRight() << plot().bottomLeft());
    painter.restore();
}

void Timeline::paintDeadEnds(QPainter& painter) const {
    const qreal arm = fontMetrics().height() / 5.0;
    painter.setPen(roundPen(QColor(0xe0302a), 2));
    qreal last = -arm;
    for (const std::size_t position : replay().trace().deadEnds) {
        if (position > seen() || xOf(position) < last + arm) continue;
        last = xOf(position);
        const QPointF centre(last, plot().top() + arm + 3);
        painter.drawLines({QLineF(centre - QPointF(arm, arm), centre + QPointF(arm, arm)),
                           QLineF(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm))});
    }
}

}  // namespace tilewave
