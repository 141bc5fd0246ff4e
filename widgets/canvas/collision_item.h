// The overlay that shows what cannot be walked on: tiles that say so, in layers shown or hidden,
// and every tile of a layer that is named for collision.
#pragma once

#include <QHash>
#include <QPainterPath>

#include "widgets/canvas/over_map_item.h"
#include "widgets/session/document.h"

namespace tilewave {

class CollisionItem final : public OverMapItem {
public:
    /// `document` and `map` must outlive this.
    CollisionItem(const Document& document, const MapItem& map)
        : OverMapItem(map), document_(document) {}

private:
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;

    const Document& document_;
    Scene scene_;
    QHash<Gid, QPainterPath> solids_;  // for that scene
};

}  // namespace tilewave
