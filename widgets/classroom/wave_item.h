// A run's cells and, over them, what is happening: the cell that acts, the queue, dead ends and
// chains of causes. Each mark has a shape of its own, so that none relies on its colour.
#pragma once

#include "core/engine/grid/floor_sheet.h"
#include "widgets/canvas/over_map_item.h"
#include "widgets/classroom/stepper.h"

namespace tilewave {

class WaveItem final : public OverMapItem {
public:
    /// The stepper and the map must outlive this.
    WaveItem(const Stepper& stepper, std::size_t run, const MapItem& map)
        : OverMapItem(map), stepper_(stepper), run_(run) {}

    /// Call when the run or the zoom has changed.
    void reset(QSize cells);

private:
    const Replay& replay() const { return stepper_.runs()[run_].replay; }
    FloorSheet sheet() const;
    QRectF boxOf(Cell cell) const;

    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;
    void paintPictures(QPainter& painter, const QRect& cells);
    void paintPast(QPainter& painter) const;
    void paintStep(QPainter& painter) const;
    void paintArrow(QPainter& painter, const Event& refusal, const QColor& colour) const;
    void paintBadge(QPainter& painter, Cell cell, std::size_t number, bool isRound) const;
    void paintQueue(QPainter& painter) const;
    void paintChain(QPainter& painter) const;
    void paintFocus(QPainter& painter) const;

    const Stepper& stepper_;
    std::size_t run_;
    std::optional<WavePainter> pictures_;
    WaveView view_ = WaveView::Pictures;
    qreal line_ = 1;  // the marks' width, in screen pixels
    qreal ratio_ = 1;
};

}  // namespace tilewave
