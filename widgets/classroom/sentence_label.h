// The label that narrates a step. Its height is fixed at three lines, so that the board above it
// keeps its size; a long sentence gets a smaller font.
#pragma once

#include <QLabel>

namespace tilewave {

class SentenceLabel : public QLabel {
public:
    SentenceLabel();

    QSize sizeHint() const override { return {200, fontMetrics().lineSpacing() * 7 / 2}; }
    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace tilewave
