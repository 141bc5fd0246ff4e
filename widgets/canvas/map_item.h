// The decided tiles, from the page cache, on the dark ground that open cells show.
#pragma once

#include "widgets/canvas/page_cache.h"
#include "widgets/canvas/pixel_item.h"

namespace tilewave {

class MapItem final : public PixelItem {
public:
    void show(std::unique_ptr<PageCache> pages);

    /// The same picture at another scale. So that zooming never holds the window, it is drawn over
    /// a few frames if need be, with the old pages stretched meanwhile.
    void rescale(std::unique_ptr<PageCache> pages);
    bool isSharp() const { return !former_; }

    /// Only after show().
    PageCache& pages() { return *pages_; }
    const PageCache& pages() const { return *pages_; }

private:
    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) override;

    std::unique_ptr<PageCache> pages_;
    std::unique_ptr<PageCache> former_;
};

}  // namespace tilewave
