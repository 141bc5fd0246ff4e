// A run's timeline, which can be dragged. It plots the total entropy and marks each dead end, but
// only as far as the run has been seen, so that it gives no answer away.
#pragma once

#include <QWidget>

#include "widgets/classroom/stepper.h"

namespace tilewave {

class Timeline : public QWidget {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    Timeline(Stepper& stepper, std::size_t run);

    QSize sizeHint() const override { return {200, 4 * fontMetrics().height()}; }

    /// The x coordinate of a position in the trace.
    qreal xOf(std::size_t position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Replay& replay() const { return stepper_.runs()[run_].replay; }
    std::size_t seen() const { return stepper_.runs()[run_].seen; }
    /// The length of the longest run, so that both have one scale.
    std::size_t span() const;
    QRectF plot() const;
    void paintEntropy(QPainter& painter) const;
    void paintDeadEnds(QPainter& painter) const;

    Stepper& stepper_;
    std::size_t run_;
};

}  // namespace tilewave
