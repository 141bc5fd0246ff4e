// An inset that shows a land cell among its neighbours, the bit value of each, and their sum.
#pragma once

#include <QWidget>

#include "widgets/session/land_board.h"

namespace tilewave {

class SumInset : public QWidget {
    Q_OBJECT

public:
    /// The board must outlive this.
    explicit SumInset(const LandBoard& board);

    void setCell(Point cell);

    /// Such as "1 + 2 + 4 = 7".
    QString sum() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* /*event*/) override { refresh(); }

private:
    Numbering numbering() const;
    int squareSide() const { return fontMetrics().height() * 2; }
    void paintSquares(QPainter& painter) const;
    void paintHexagons(QPainter& painter) const;
    void refresh();

    const LandBoard& board_;
    std::optional<Point> cell_;
};

}  // namespace tilewave
