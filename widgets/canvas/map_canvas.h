// The editor's view of the map's layers. It has one scene item for the tiles and one for each kind
// of overlay. A 3D map is shown one floor at a time, from above.
#pragma once

#include "core/document/project.h"
#include "widgets/canvas/animation_clock.h"
#include "widgets/canvas/map_view.h"
#include "widgets/canvas/overlay_item.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class CollisionItem;
class Document;
class GuideItem;
class ObjectsItem;
class SeamsItem;
class LandBoard;
class LandItem;
class LiftedItem;
class MarksItem;
class SolveController;
class ToolState;

class MapCanvas : public MapView {
    Q_OBJECT

public:
    /// The arguments must outlive this.
    MapCanvas(const ToolState& toolState, const SolveController& solve, const LandBoard& land);

    const Document& document() const { return document_; }

    void setEffect(Effect effect, bool shown) { overlay_->setEffect(effect, shown); }
    void setGridShown(bool shown);
    void setPinsShown(bool shown);
    void setObjectsShown(bool shown);
    void setCollisionShown(bool shown);
    void setSeamsShown(bool shown);
    void setGuideShown(bool shown);
    void setAnimating(bool isAnimating);
    void setDimming(bool dimsOthers);
    void setAutoTilesShown(bool shown);

    /// What a tile layer's opacity is multiplied by. While others are dimmed, it is 1 only for the
    /// chosen layers.
    double dimmingOf(const Layer& layer) const;

    /// How many seams are marked as broken, or nothing if they are not shown.
    std::optional<std::size_t> brokenSeams() const;

    bool isSharp() const { return map_->isSharp(); }
    const PageCache& pages() const { return map_->pages(); }

    /// The active layer's tiles if it is a land layer, and otherwise the ruled layer's.
    const TileMap& tiles() const;

    /// A separate page cache of the same drawing, at any scale.
    std::unique_ptr<PageCache> pagesAt(double cellPixels) const {
        return std::make_unique<PageCache>(drawing_, cellPixels);
    }

signals:
    /// Some of the tiles on screen have changed.
    void redrawn();
    void seamsChecked();

private:
    bool drawLive(const Layer& layer, DrawnLayer& drawn) const;
    bool isLive(const Layer& layer) const;
    const SolveSnapshot& shownBoard() const;
    std::vector<Cell> copyToFloor(const std::vector<Cell>& cells);
    void followMap();
    void followLand();
    void followLayers();
    void followMarks();
    void checkSeams();
    void findGuide();
    void animate();
    void animateObjects(const Layer& layer, const QRect& seen);
    void showBoard();

    void patch(const std::vector<Cell>& cells);

    const Document& document_;
    const ToolState& toolState_;
    const SolveController& solve_;
    const SolveSnapshot& board_;
    SolveSnapshot floor_;  // of a 3D map, the part of the board that is shown
    const LandBoard& land_;
    Project shown_;          // the project whose Tiled layers the pages are drawn from
    Drawing drawing_;        // its ruled layer and active land layer point at their boards
    bool drawsRun_ = false;  // whether ruled Tiled layers show the board, during a watched run
    MapItem* map_;           // the scene owns the items
    OverlayItem* overlay_;
    LandItem* numbers_;
    LiftedItem* lifted_;
    MarksItem* marks_;
    CollisionItem* collision_;
    ObjectsItem* objects_;
    SeamsItem* seams_;
    GuideItem* guide_;
    std::optional<Generator> guided_;  // whose guide that shows
    bool dimsOthers_ = false;
    bool showsAutoTiles_ = true;
    std::vector<LayerId> undimmed_;
    AnimationClock clock_{this};
    BackgroundTask checking_{this};
    BackgroundTask guiding_{this};
};

}  // namespace tilewave
