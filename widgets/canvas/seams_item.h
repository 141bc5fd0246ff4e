// The overlay that marks the seams of the ruled layer that break its rules.
#pragma once

#include "core/engine/map/verify.h"
#include "widgets/canvas/over_map_item.h"

namespace tilewave {

class SeamsItem final : public OverMapItem {
public:
    using OverMapItem::OverMapItem;

    const std::vector<Fault>& faults() const { return faults_; }

    /// `window` is the side of the rules' patterns.
    void setFaults(std::vector<Fault> faults, int window);

private:
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;

    std::vector<Fault> faults_;
    int window_ = 1;
};

}  // namespace tilewave
