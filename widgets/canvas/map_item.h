// The decided tiles, from the page cache, on the dark ground that open cells show.
#pragma once

#include "widgets/canvas/page_cache.h"
#include "widgets/canvas/pixel_item.h"

namespace tilewave {

class MapItem final : public PixelItem {
public:
    void show(std::unique_ptr<PageCache> pages);

    /// Only after show().
    PageCache& pages() { return *pages_; }
    const PageCache& pages() const { return *pages_; }

private:
    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) override;

    std::unique_ptr<PageCache> pages_;
};

}  // namespace tilewave
