#include "widgets/canvas/map_canvas.h"

#include <numeric>

#include "core/document/drawing.h"
#include "core/document/object_edits.h"
#include "core/document/seam_edits.h"
#include "core/formats/tiled/object_geometry.h"
#include "core/render/object_painter.h"
#include "core/render/scene_painter.h"
#include "widgets/canvas/collision_item.h"
#include "widgets/canvas/guide_item.h"
#include "widgets/canvas/land_item.h"
#include "widgets/canvas/lifted_item.h"
#include "widgets/canvas/marks_item.h"
#include "widgets/canvas/objects_item.h"
#include "widgets/canvas/seams_item.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {

MapCanvas::MapCanvas(const ToolState& toolState, const SolveController& solve,
                     const LandBoard& land)
    : document_(toolState.document()),
      toolState_(toolState),
      solve_(solve),
      board_(solve.board()),
      land_(land),
      map_(new MapItem),
      overlay_(new OverlayItem(*map_)),
      numbers_(new LandItem(land, *map_)),
      lifted_(new LiftedItem(*map_)),
      marks_(new MarksItem(toolState, *map_)),
      collision_(new CollisionItem(document_, *map_)),
      objects_(new ObjectsItem(toolState, *map_)),
      seams_(new SeamsItem(*map_)),
      guide_(new GuideItem(*map_)) {
    setAccessibleName(tr("Map"));
    for (QGraphicsItem* item : std::array<QGraphicsItem*, 9>{
             map_, overlay_, guide_, numbers_, lifted_, collision_, seams_, objects_, marks_})
        scene()->addItem(item);

    followMap();
    followLand();
    connect(&document_, &Document::shownChanged, this, &MapCanvas::followLayers);
    followMarks();
    connect(&clock_, &AnimationClock::ticked, this, &MapCanvas::animate);
    connect(&toolState, &ToolState::chosenLayersChanged, this, [this] {
        if (dimsOthers_) showBoard();
    });
    connect(&document_, &Document::changed, this, &MapCanvas::checkSeams);
    guide_->hide();
    connect(&document_, &Document::changed, this, &MapCanvas::findGuide);
    connect(&document_, &Document::artChanged, this, &MapCanvas::showBoard);
    connect(&document_, &Document::activeChanged, this, &MapCanvas::showBoard);
    connect(this, &MapView::zoomChanged, this, [this] {
        if (pages().geometry().cellPixels() != cellPixels()) map_->rescale(pagesAt(cellPixels()));
    });
    showBoard();
    marks_->follow();
    objects_->follow();
}

void MapCanvas::setGridShown(bool shown) {
    marks_->setGridShown(shown);
}

void MapCanvas::setPinsShown(bool shown) {
    marks_->setPinsShown(shown);
}

void MapCanvas::setObjectsShown(bool shown) {
    objects_->setVisible(shown);
}

void MapCanvas::setCollisionShown(bool shown) {
    collision_->setVisible(shown);
}

void MapCanvas::setSeamsShown(bool shown) {
    seams_->setVisible(shown);
    checkSeams();
}

void MapCanvas::setGuideShown(bool shown) {
    guide_->setVisible(shown);
    findGuide();
}

void MapCanvas::setAnimating(bool isAnimating) {
    clock_.setPlaying(isAnimating);
    showBoard();
}

void MapCanvas::setAutoTilesShown(bool shown) {
    showsAutoTiles_ = shown;
    showBoard();
}

void MapCanvas::setDimming(bool dimsOthers) {
    dimsOthers_ = dimsOthers;
    showBoard();
}

double MapCanvas::dimmingOf(const Layer& layer) const {
    return undimmed_.empty() || std::ranges::count(undimmed_, layer.id) > 0 ? 1 : 0.3;
}

std::optional<std::size_t> MapCanvas::brokenSeams() const {
    return seams_->isVisible() && document_.hasRules() ? std::optional(seams_->faults().size())
                                                       : std::nullopt;
}

void MapCanvas::checkSeams() {
    if (!seams_->isVisible() || !document_.hasRules() || document_.project().is3d()) {
        checking_.abandon();
        seams_->setFaults({}, 1);
        return emit seamsChecked();
    }
    checking_.start({}, [this, generator = document_.generator()](Job& job) {
        return [this, faults = brokenSeamsOf(generator, job), window = generator.model->window] {
            seams_->setFaults(faults, window);
            emit seamsChecked();
        };
    });
}

void MapCanvas::findGuide() {
    const Generator& generator = document_.generator();
    const bool isWanted = guide_->isVisible() && document_.hasRules() && !generator.isDrawn();
    if (isWanted && guided_ && guided_->asksTheSameAs(generator)) return;
    guiding_.abandon();
    guided_.reset();
    guide_->setGuide({});
    if (!isWanted) return;
    guided_ = generator;
    guiding_.start({}, [this, generator](Job& job) {
        return [this, guide = GuideOverlay::of(generator, job)] { guide_->setGuide(guide); };
    });
}

/// Repaints the animated tiles that are in view. Others catch up once they are.
void MapCanvas::animate() {
    if (cellPixels() < smallestDrawnCell || !isVisible()) return;
    const QRect seen = cellsInView() & pages().allCells();
    const std::vector<LayerStyle> styles = shown_.effectiveStyles();
    std::vector<Cell> cells;
    for (std::size_t row = 0; row < styles.size() && !seen.isEmpty(); ++row) {
        const std::optional<GidCells>& gids = shown_.layers[row].gids;
        if (styles[row].isVisible && shown_.layers[row].objects)
            animateObjects(shown_.layers[row], seen);
        if (!gids || !styles[row].isVisible) continue;
        forEachPoint({seen.width(), seen.height()}, [&](Point step) {
            const Point cell = step + Point{seen.x(), seen.y()};
            if (const Gid gid = gids->at(cell); gid != 0 && clock_.isAnimated(gid))
                cells.push_back(shown_.size.cellAt(cell));
        });
    }
    map_->pages().patch(cells, drawing_.reach());
    marks_->touch(cells);
}

void MapCanvas::animateObjects(const Layer& layer, const QRect& seen) {
    const Scene& scene = drawing_.scene;
    const QPointF origin = objectOriginOf(shown_, layer.id);
    const QTransform toScene =
        QTransform::fromTranslate(origin.x(), origin.y()) * scene.projection(shown_.size.height) *
        QTransform::fromScale(1.0 / scene.grid.width(), 1.0 / scene.grid.height());
    for (const MapObject& object : *layer.objects) {
        if (!clock_.isAnimated(object->gid)) continue;
        const QRect cells =
            cellLayout().blockUnder(toScene.mapRect(outlineOf(object, scene).boundingRect())) &
            seen;
        if (cells.isEmpty()) continue;
        map_->pages().patch(cells);
        marks_->touch(cells);
    }
}

const TileMap& MapCanvas::tiles() const {
    return document_.isOnLand() ? land_.tiles() : shownBoard().tiles;
}

const SolveSnapshot& MapCanvas::shownBoard() const {
    return board_.tiles.extent().depth > 1 ? floor_ : board_;
}

/// Copies the cells from the board to `floor_`, and returns their indices there. Cells on other
/// floors are dropped, and a 2D map's cells are returned as they are.
std::vector<Cell> MapCanvas::copyToFloor(const std::vector<Cell>& cells) {
    if (&shownBoard() == &board_) return cells;
    const int z = toolState_.floor();
    const auto onFloor = [z](std::optional<Point> cell) {
        return cell && cell->z == z ? std::optional(*cell - Point{0, 0, z}) : std::nullopt;
    };
    floor_.lastChosen = onFloor(board_.lastChosen);
    floor_.conflict = onFloor(board_.conflict);
    if (board_.options.values().empty()) floor_.options = {};
    std::vector<Cell> own;
    for (const Cell cell : cells) {
        const std::optional<Point> at = onFloor(board_.tiles.extent().pointOf(cell));
        if (!at) continue;
        own.push_back(floor_.tiles.extent().cellAt(*at));
        floor_.tiles.at(*at) = board_.tiles[cell];
        if (!floor_.options.values().empty()) floor_.options.at(*at) = board_.options[cell];
    }
    return own;
}

void MapCanvas::followMap() {
    connect(&solve_, &SolveController::boardReplaced, this, &MapCanvas::showBoard);
    connect(&solve_, &SolveController::partSolved, this, [this](const QRect& cells) {
        if (&shownBoard() == &floor_ || shownBoard().tiles.extent() != drawing_.size)
            return showBoard();
        map_->pages().patch(cells);
        marks_->touch(cells);
        emit redrawn();
    });
    connect(&solve_, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>& cells, const std::vector<Cell>& reached) {
                const std::vector<Cell> redrawn = copyToFloor(cells);
                const Layer* ruled = shown_.find(document_.ruledLayer());
                if (ruled != nullptr && (!ruled->gids || drawsRun_) &&
                    shownBoard().tiles.extent() == drawing_.size)
                    patch(redrawn);
                overlay_->refresh(copyToFloor(reached));
            });
    connect(&solve_, &SolveController::stateChanged, this, [this] {
        if (drawsRun_ != solve_.isWatching() && shown_.tiled) showBoard();
    });
}

void MapCanvas::followLand() {
    connect(&land_, &LandBoard::replaced, this, &MapCanvas::showBoard);
    connect(&land_, &LandBoard::changed, this, &MapCanvas::patch);
    connect(&land_, &LandBoard::painted, this,
            [this](const std::vector<Cell>& cells) { numbers_->flash(cells); });
}

/// Whether the drawing reads the layer's cells as they change, instead of holding a copy.
bool MapCanvas::isLive(const Layer& layer) const {
    return layer.gids || layer.id == (layer.land ? document_.active().id : document_.ruledLayer());
}

bool MapCanvas::drawLive(const Layer& layer, DrawnLayer& drawn) const {
    drawn.style.opacity *= dimmingOf(layer);
    if (!isLive(layer)) return false;
    if (!layer.gids) {
        drawn.tiles = viewOf(layer.land ? land_.tiles() : shownBoard().tiles);
        drawn.art = layer.land ? land_.art() : document_.generator().art();
    } else if (drawsRun_ &&
               std::ranges::count(shown_.solvedWith(layer.id), document_.ruledLayer()) > 0) {
        drawn.gidAt = [this, binding = layer.binding, part = layer.part](Point cell) {
            const TileId tile =
                board_.tiles.extent().contains(cell) ? board_.tiles.at(cell) : TileId::None;
            return index(tile) < binding->stacks.size()
                       ? clock_.frameOf(binding->stacks[index(tile)][part])
                       : 0;
        };
    } else {
        drawn.gidAt = [this, row = shown_.rowOf(layer.id)](Point cell) {
            const Gid gid = shown_.layers[row].gids->at(cell);
            return gid == 0 ? 0 : clock_.frameOf(gid);
        };
    }
    return true;
}

void MapCanvas::followLayers() {
    const Project& now = document_.shown();
    const auto drawsAlike = [this](const Layer& a, const Layer& b) {
        const bool haveSameArt =
            a.gids || !a.generator || (b.generator && a.generator->source == b.generator->source);
        const bool haveSameTiles =
            a.objects && b.objects &&
            tileObjectsOf(*a.objects, true) == tileObjectsOf(*b.objects, true);
        return a.id == b.id && LayerNode(a) == b && haveSameArt &&
               (isLive(a) || haveSameTiles || a == b);
    };
    if (now.size != shown_.size || now.tiled != shown_.tiled ||
        now.topology() != shown_.topology() ||
        !std::ranges::equal(now.layers, shown_.layers, drawsAlike))
        return showBoard();
    Region changed(now.size);
    for (std::size_t row = 0; row < now.layers.size(); ++row)
        if (const auto& gids = now.layers[row].gids)
            gids->forEachDifference(*shown_.layers[row].gids,
                                    [&](Point cell) { changed.set(cell, true); });
    shown_ = now;
    std::vector<Cell> cells;
    changed.forEachSet([&](Point cell, bool) { cells.push_back(now.size.cellAt(cell)); });
    if (!cells.empty()) patch(cells);
}

void MapCanvas::followMarks() {
    const auto follow = [this] { marks_->follow(); };
    const auto followObjects = [this] { objects_->follow(); };
    connect(&document_, &Document::shownChanged, this, followObjects);
    connect(&toolState_, &ToolState::selectedObjectsChanged, this, followObjects);
    connect(&document_, &Document::shownChanged, this, follow);
    connect(&document_, &Document::noticeChanged, this, follow);
    connect(&toolState_, &ToolState::selectionChanged, this, follow);
    connect(&toolState_, &ToolState::liftedChanged, this, [this] {
        lifted_->follow(toolState_.lifted());
        marks_->follow();
    });
    connect(&toolState_, &ToolState::cursorChanged, this, follow);
    connect(&toolState_, &ToolState::cutChanged, this, follow);
    connect(&toolState_, &ToolState::cutChanged, this, &MapCanvas::showBoard);
    connect(&toolState_.edits(), &EditQueue::doubtChanged, this, follow);
}

void MapCanvas::showBoard() {
    shown_ = document_.shown();
    drawsRun_ = solve_.isWatching();
    if (&shownBoard() == &floor_) {
        const Extent size{board_.tiles.width(), board_.tiles.height()};
        floor_ = {TileMap(size, TileId::None), Grid<Options>(size)};
        std::vector<Cell> all(board_.tiles.values().size());
        std::iota(all.begin(), all.end(), 0U);
        copyToFloor(all);
    }
    undimmed_ =
        dimsOthers_ ? tileLayersIn(shown_, toolState_.chosenLayers()) : std::vector<LayerId>();
    drawing_ = drawingOf(shown_, std::bind_front(&MapCanvas::drawLive, this),
                         std::bind_front(&AnimationClock::frameOf, &clock_), !showsAutoTiles_);
    drawing_.scene.drawsFirstFrames = false;
    clock_.setTilesets(drawing_.scene.tilesets);
    map_->show(pagesAt(cellPixels()));
    const QSize cells = pages().allCells().size();
    overlay_->reset(shownBoard(), document_.model(), *document_.source().art);
    overlay_->setVisible(document_.hasRules());
    numbers_->setCellCount(cells);
    numbers_->setVisible(document_.isOnLand());
    for (OverMapItem* item :
         std::array<OverMapItem*, 6>{guide_, lifted_, marks_, collision_, objects_, seams_})
        item->setCellCount(cells);
    emit redrawn();
    setMapSize(cells, drawing_.scene.grid.width(), drawing_.scene.aspect(),
               pages().geometry().layout());
}

void MapCanvas::patch(const std::vector<Cell>& cells) {
    emit redrawn();
    // Past this many, drawing the pages in view afresh is quicker.
    constexpr std::size_t mostPatched = 20000;
    constexpr int longestReach = 16;
    const int reach = drawing_.reach();
    if (cells.size() > mostPatched || reach > longestReach)
        return map_->show(pagesAt(cellPixels()));
    const bool seesNeighbours = std::ranges::any_of(drawing_.layers, [](const DrawnLayer& layer) {
        return layer.art && layer.art->seesNeighbours();
    });
    const std::vector<Cell> stale =
        seesNeighbours ? withNeighbours({drawing_.size, document_.settings().lattice().wrap}, cells)
                       : cells;
    map_->pages().patch(stale, reach);
    reach == 0 ? marks_->touch(stale) : map_->update();
}

}  // namespace tilewave
