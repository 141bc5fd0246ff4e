// The marks of editing: the grid, pins and those that clash, the sketch, the ends of routes, the
// selection, the cells that a click would change, and the brush.
#pragma once

#include "widgets/canvas/over_map_item.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class MarksItem final : public OverMapItem {
public:
    /// Both must outlive this.
    MarksItem(const ToolState& toolState, const MapItem& map);

    /// Repaints wherever the marks are no longer the tool state's and its document's.
    void follow();

    void setGridShown(bool shown);
    void setPinsShown(bool shown);

private:
    template <typename Value>
    void adopt(ChunkedGrid<Value>& own, const ChunkedGrid<Value>& whole);
    template <typename Visit>
    void forEachShown(const QRect& cells, qreal ratio, const Visit& visit) const;

    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;

    void paintPins(QPainter& painter, const QRect& cells, qreal ratio) const;
    void paintSketch(QPainter& painter, const QRect& cells, qreal ratio) const;
    void paintRegion(QPainter& painter, const QRect& cells, qreal ratio, const Region& region,
                     const QColor& line, const QColor& tint) const;

    const ToolState& toolState_;
    bool gridShown_ = false;
    bool pinsShown_ = true;
    ChunkedGrid<Pin> pins_;
    ChunkedGrid<Pin> sketch_;
    std::vector<Point> routeEnds_;
    Region selection_;
    Region previewed_;
    Region cursor_;
    std::vector<CellConstraint> clash_;
};

}  // namespace tilewave
