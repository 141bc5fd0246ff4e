// The editor's view of the map's layers: one item for the tiles and one for each kind
// of overlay, never one a cell. Of a 3D map it shows one floor, from above.
#pragma once

#include "core/document/project.h"
#include "widgets/canvas/map_view.h"
#include "widgets/canvas/overlay_item.h"

namespace tilewave {

class Document;
class LandBoard;
class LandItem;

class MarksItem;
class SolveController;
class ToolState;

class MapCanvas : public MapView {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    MapCanvas(const ToolState& toolState, const SolveController& solve, const LandBoard& land,
              QWidget* parent = nullptr);

    void setEffect(Effect effect, bool shown) { overlay_->setEffect(effect, shown); }
    void setGridShown(bool shown);
    void setPinsShown(bool shown);

    bool isSharp() const { return map_->isSharp(); }
    const PageCache& pages() const { return map_->pages(); }

    /// The active layer's if it is land, and otherwise the ruled layer's.
    const TileMap& tiles() const;

    /// What is shown, at any scale, apart from the canvas's own pages.
    std::unique_ptr<PageCache> pagesAt(double cellPixels) const {
        return std::make_unique<PageCache>(drawing_, cellPixels);
    }

signals:
    /// Some of the tiles that are shown are others.
    void redrawn();

private:
    bool drawLive(const Layer& layer, DrawnLayer& drawn) const;
    bool isLive(const Layer& layer) const;
    const SolveSnapshot& shownBoard() const;
    std::vector<Cell> copyToFloor(const std::vector<Cell>& cells);
    void followMap();
    void followLand();
    void followLayers();
    void followMarks();
    void showBoard();

    void patch(const std::vector<Cell>& cells);

    const Document& document_;
    const ToolState& toolState_;
    const SolveController& solve_;
    const SolveSnapshot& board_;
    SolveSnapshot floor_;  // of a 3D map, the part of the board that is shown
    const LandBoard& land_;
    Project shown_;          // whose layers of gids the pages are drawn from
    Drawing drawing_;        // the ruled layer and the active land in it follow their boards
    bool drawsRun_ = false;  // ruled layers of gids show the board, while a run is watched
    MapItem* map_;           // the scene owns these four
    OverlayItem* overlay_;
    LandItem* numbers_;
    MarksItem* marks_;
};

}  // namespace tilewave
