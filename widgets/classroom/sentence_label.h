// The sentence of a step. It always has the room of three lines, so that the board above it keeps
// its size, and a long sentence is set smaller.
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
