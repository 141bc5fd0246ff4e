// A run's cells, with the guide and the marks of what is happening over them.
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
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;
    void paintPictures(QPainter& painter, const QRect& cells, const FloorSheet& sheet);

    const Stepper& stepper_;
    std::size_t run_;
    std::optional<WavePainter> pictures_;
    WaveView view_ = WaveView::Pictures;
};

}  // namespace tilewave
