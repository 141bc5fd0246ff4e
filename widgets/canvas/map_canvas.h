// The editor's view of the map, the land or the level: one item for the tiles and one for each kind
// of overlay, never one a cell. Of a 3D map it shows one floor, from above.
#pragma once

#include "widgets/canvas/map_view.h"
#include "widgets/canvas/overlay_item.h"

namespace tilewave {

class Document;
class LandBoard;
class LandItem;
class LevelBoard;
class MarksItem;
class SolveController;
class ToolState;
enum class Mode : std::uint8_t;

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

    /// The land's while that is shown, and otherwise the map's.
    const TileMap& tiles() const;

    /// What is shown, at any scale, apart from the canvas's own pages.
    std::unique_ptr<PageCache> pagesAt(double cellPixels) const;

signals:
    /// Some of the tiles that are shown are others.
    void redrawn();

private:
    bool shows(Mode mode) const;
    const SolveSnapshot& shownBoard() const;
    std::vector<Cell> copyToFloor(const std::vector<Cell>& cells);
    void followMap(const SolveController& solve);
    void followLand();
    void followLevel();
    void followMarks(const ToolState& toolState);
    void showBoard();
    void startCache();
    void patch(const std::vector<Cell>& cells);

    const Document& document_;
    const ToolState& toolState_;
    const SolveSnapshot& board_;
    SolveSnapshot floor_;  // of a 3D map, the part of the board that is shown
    const LandBoard& land_;
    LevelBoard* level_;
    std::shared_ptr<const TileArt> art_;  // that the pages have, unless they are the level's
    MapItem* map_;                        // the scene owns these four
    OverlayItem* overlay_;
    LandItem* numbers_;
    MarksItem* marks_;
};

}  // namespace tilewave
