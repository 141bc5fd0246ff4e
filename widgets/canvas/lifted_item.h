// The overlay that shows the selected cells while they are dragged.
#pragma once

#include "widgets/canvas/over_map_item.h"
#include "widgets/session/tool_state.h"

namespace tilewave {

class LiftedItem final : public OverMapItem {
public:
    using OverMapItem::OverMapItem;

    void follow(const Lifted& lifted);

private:
    QRect cellsCovered() const;
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;

    Lifted lifted_;
    std::optional<PageCache> pages_;
};

}  // namespace tilewave
