// A chart of the 16 or 47 autotiles, in which the current cell's is lit. Under it one shore is
// drawn with each set, to show the inner corners that 16 cannot draw.
#pragma once

#include <QWidget>

#include "widgets/session/land_board.h"

namespace tilewave {

class AutotileChart : public QWidget {
    Q_OBJECT

public:
    /// The board must outlive this.
    explicit AutotileChart(const LandBoard& board);

    void setCell(Point cell);

    /// The numbers of the tiles on the chart.
    std::vector<unsigned> numbers() const { return masksOf(kind()); }
    /// That of the current cell's tile, if it has one.
    std::optional<unsigned> litNumber() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    MaskKind kind() const;
    QSize pitch() const;
    int rowCount() const;
    void paintTile(QPainter& painter, const QRect& box, const Autotiles& tiles, Ring ring) const;
    void paintShore(QPainter& painter, QPoint corner, MaskKind kind) const;

    const LandBoard& board_;
    std::optional<Point> cell_;
    Autotiles coast_;  // as whole tiles, each with its own foam
};

}  // namespace tilewave
