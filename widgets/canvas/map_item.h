// The scene item that paints the map's tiles from a page cache, over a dark background.
#pragma once

#include "widgets/canvas/page_cache.h"
#include "widgets/canvas/pixel_item.h"

namespace tilewave {

class MapItem final : public PixelItem {
public:
    void show(std::unique_ptr<PageCache> pages);

    /// Shows the same drawing at another scale. To keep zooming responsive, the new pages may be
    /// drawn over several frames, with the old ones stretched in their place meanwhile.
    void rescale(std::unique_ptr<PageCache> pages);
    bool isSharp() const { return !former_; }

    /// Valid only after show().
    PageCache& pages() { return *pages_; }
    const PageCache& pages() const { return *pages_; }

private:
    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) override;

    std::unique_ptr<PageCache> pages_;
    std::unique_ptr<PageCache> former_;
};

}  // namespace tilewave
