// The editing overlay: the grid, pins and clashes, the sketch, the ends of routes, the selection,
// the cells that a click would change, and the brush's outline.
#pragma once

#include "widgets/canvas/over_map_item.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class MarksItem final : public OverMapItem {
public:
    /// `toolState` and `map` must outlive this.
    MarksItem(const ToolState& toolState, const MapItem& map);

    /// Copies the marks from the tool state and its document, and repaints where they have changed.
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
    void paintShapedRegion(QPainter& painter, const QRect& cells, const Region& region,
                           const QPen& line, const QColor& tint) const;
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
