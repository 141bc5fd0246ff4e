#include "widgets/classroom/idea_views.h"

#include <QPainter>

namespace tilewave {

AlgorithmView::AlgorithmView(const Stepper& stepper) {
    setAccessibleName(tr("The algorithm"));
    connect(&stepper, &Stepper::moved, this, [this, &stepper] {
        const std::size_t run = stepper.focus().run;
        if (run >= stepper.runs().size()) return;
        heading_ = stepper.runs().size() == 1 ? QString() : run == 0 ? tr("Run A") : tr("Run B");
        lines_ = algorithmAt(stepper.runs()[run].replay, stepper.lesson().stride);
        QStringList lit;
        for (const AlgorithmLine& line : lines_)
            if (line.isLit) lit << line.text;
        setAccessibleDescription(lit.join(u' '));
        update();
    });
}

QSize AlgorithmView::sizeHint() const {
    return {fontMetrics().height() * 11, fontMetrics().height() * 9};
}

void AlgorithmView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    painter.drawText(rect().adjusted(line / 2, 0, 0, 0), heading_);
    if (!lines_.empty())
        drawAlgorithm(painter, rect().adjusted(0, heading_.isEmpty() ? 2 * line : line, 0, 0),
                      lines_);
}

RulesView::RulesView(const Stepper& stepper) : stepper_(stepper) {
    setAccessibleName(tr("The rules"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&stepper, &Stepper::recorded, this, [this] {
        rules_.reset();
        if (stepper_.runs().empty()) return;
        const Stepper::Run& run = stepper_.runs().front();
        setAccessibleDescription(rules_.emplace(run.generator, run.trace->problem).words().plain());
        updateGeometry();
        update();
    });
}

QSize RulesView::sizeHint() const {
    return {200, qRound(fontMetrics().height() * (rules_ ? rules_->height() : 0))};
}

void RulesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (rules_)
        rules_->draw(painter, rect(), picturesOf(*stepper_.runs().front().generator.source));
}

}  // namespace tilewave
