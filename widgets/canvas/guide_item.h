// The overlay that shows the ruled layer's guide.
#pragma once

#include "core/explain/guide_overlay.h"
#include "widgets/canvas/over_map_item.h"

namespace tilewave {

class GuideItem final : public OverMapItem {
public:
    using OverMapItem::OverMapItem;

    void setGuide(GuideOverlay guide) {
        guide_ = std::move(guide);
        update();
    }

private:
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override {
        guide_.paint(painter, geometry(), cells, ratio);
    }

    GuideOverlay guide_;
};

}  // namespace tilewave
