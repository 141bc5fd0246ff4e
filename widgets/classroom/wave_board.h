// One run's cells, with zoom and pan. A click inspects a cell.
#pragma once

#include "widgets/canvas/map_view.h"
#include "widgets/classroom/stepper.h"

namespace tilewave {

class MapItem;
class WaveItem;

class WaveBoard : public MapView {
    Q_OBJECT

public:
    /// The stepper must outlive this.
    WaveBoard(Stepper& stepper, std::size_t run);

protected:
    int fitMargin() const override { return fontMetrics().height() + 6; }
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void showRun();
    void inspect(QPoint cell);

    Stepper& stepper_;
    std::size_t run_;
    QSize cells_;
    MapItem* map_;  // the scene owns this item and the next
    WaveItem* wave_;
};

}  // namespace tilewave
