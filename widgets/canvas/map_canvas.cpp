#include "widgets/canvas/map_canvas.h"

#include "core/grid/box.h"
#include "widgets/canvas/marks_item.h"
#include "widgets/land/land_item.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {

MapCanvas::MapCanvas(const Workbench& bench, const SolveController& solve, const LandBoard& land,
                     QWidget* parent)
    : MapView(parent),
      document_(bench.document()),
      board_(solve.board()),
      land_(land),
      map_(new MapItem),
      overlay_(new OverlayItem(board_, *map_)),
      numbers_(new LandItem(land, *map_)),
      marks_(new MarksItem(bench, *map_)) {
    setAccessibleName(tr("Map"));
    for (QGraphicsItem* item : std::array<QGraphicsItem*, 4>{map_, overlay_, numbers_, marks_})
        scene()->addItem(item);

    followMap(solve);
    followLand();
    followMarks(bench);
    connect(&document_, &Document::artChanged, this, &MapCanvas::showBoard);
    connect(&document_, &Document::modeChanged, this, &MapCanvas::showBoard);
    connect(this, &MapView::zoomChanged, this, [this] {
        if (pages().renderer().cellPixels() != cellPixels()) startCache();
    });
    showBoard();
    marks_->follow();
}

void MapCanvas::setGridShown(bool shown) {
    marks_->setGridShown(shown);
}

void MapCanvas::setPinsShown(bool shown) {
    marks_->setPinsShown(shown);
}

const TileMap& MapCanvas::tiles() const {
    return showsLand() ? land_.tiles() : board_.tiles;
}

bool MapCanvas::showsLand() const {
    return document_.mode() == Mode::Land;
}

void MapCanvas::followMap(const SolveController& solve) {
    connect(&solve, &SolveController::boardReplaced, this, &MapCanvas::showBoard);
    connect(&solve, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>& redrawn, const std::vector<Cell>& reached) {
                if (showsLand()) return;
                patch(redrawn);
                overlay_->refresh(reached);
            });
}

void MapCanvas::followLand() {
    connect(&land_, &LandBoard::replaced, this, &MapCanvas::showBoard);
    connect(&land_, &LandBoard::changed, this, [this](const std::vector<Cell>& cells) {
        if (showsLand()) patch(cells);
    });
    connect(&land_, &LandBoard::painted, this, [this](const std::vector<Cell>& cells) {
        if (showsLand()) numbers_->flash(cells);
    });
}

void MapCanvas::followMarks(const Workbench& bench) {
    const auto follow = [this] { marks_->follow(); };
    connect(&document_, &Document::shownChanged, this, follow);
    connect(&document_, &Document::noticeChanged, this, follow);
    connect(&bench, &Workbench::selectionChanged, this, follow);
    connect(&bench, &Workbench::cursorChanged, this, follow);
    connect(&bench.edits(), &EditQueue::doubtChanged, this, follow);
}

void MapCanvas::showBoard() {
    const QSize cells(tiles().width(), tiles().height());
    startCache();
    overlay_->reset(document_.model(), *document_.source().art);
    overlay_->setVisible(!showsLand());
    numbers_->setCellCount(cells);
    numbers_->setVisible(showsLand());
    marks_->setCellCount(cells);
    setMapSize(cells, pages().renderer().art().tileSize());
}

void MapCanvas::startCache() {
    map_->show(tiles(), showsLand() ? land_.art() : document_.project().art(), cellPixels());
}

void MapCanvas::patch(const std::vector<Cell>& cells) {
    // Past this many, drawing the pages in view afresh is quicker.
    constexpr std::size_t mostPatched = 20000;
    if (cells.size() > mostPatched) return startCache();
    const std::vector<Cell> stale =
        pages().renderer().art().seesNeighbours()
            ? withNeighbours({tiles().extent(), showsLand() ? Wrap() : document_.settings().wrap},
                             cells)
            : cells;
    map_->pages().patch(stale);
    marks_->touch(stale);
}

}  // namespace tilewave
