// The overlay that outlines and names objects, and marks those that are selected. The pictures of
// tile objects are part of the map's own drawing.
#pragma once

#include "widgets/canvas/over_map_item.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class ObjectsItem final : public OverMapItem {
public:
    /// `toolState` and `map` must outlive this.
    ObjectsItem(const ToolState& toolState, const MapItem& map)
        : OverMapItem(map), toolState_(toolState) {}

    /// Repaints if objects, or which of them are selected, have changed.
    void follow();

private:
    struct Shown {
        MapObjects objects;
        QPointF origin;
        QColor colour;
        bool isActive;
        QList<qsizetype> selected;

        bool operator==(const Shown&) const = default;
    };

    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;
    void paintObject(QPainter& painter, const Shown& layer, qsizetype number,
                     const QTransform& toScreen, const QRectF& near, qreal ratio) const;

    const ToolState& toolState_;
    std::vector<Shown> layers_;  // from the bottom up
    Scene scene_;
};

}  // namespace tilewave
