// The decided tiles, from the page cache, on the dark ground that open cells show.
#pragma once

#include "widgets/canvas/page_cache.h"
#include "widgets/canvas/pixel_item.h"

namespace tilewave {

class MapItem final : public PixelItem {
public:
    /// Starts a new cache. The map must outlive its use here.
    void show(const TileMap& map, std::shared_ptr<const TileArt> art, double cellPixels);

    /// Only after show().
    PageCache& pages() { return *pages_; }
    const PageCache& pages() const { return *pages_; }

private:
    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) override;

    std::unique_ptr<PageCache> pages_;
};

}  // namespace tilewave
