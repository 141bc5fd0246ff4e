// The view of the board: one item for the map and one for the overlays, never one a cell.
#pragma once

#include "widgets/canvas/map_view.h"
#include "widgets/canvas/overlay_item.h"

namespace tilewave {

class Document;
class SolveController;

class MapCanvas : public MapView {
    Q_OBJECT

public:
    /// The document and the controller must outlive this.
    MapCanvas(const Document& document, const SolveController& solve, QWidget* parent = nullptr);

    void setEffect(Effect effect, bool shown) { overlay_->setEffect(effect, shown); }

    const PageCache& pages() const { return map_->pages(); }

private:
    void showBoard();
    void startCache();

    const Document& document_;
    const Board& board_;
    MapItem* map_;  // the scene owns both
    OverlayItem* overlay_;
};

}  // namespace tilewave
