#include "widgets/canvas/map_canvas.h"

#include <numeric>

#include "core/engine/grid/box.h"
#include "widgets/canvas/land_item.h"
#include "widgets/canvas/level_board.h"
#include "widgets/canvas/marks_item.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {

MapCanvas::MapCanvas(const ToolState& toolState, const SolveController& solve,
                     const LandBoard& land, QWidget* parent)
    : MapView(parent),
      document_(toolState.document()),
      toolState_(toolState),
      board_(solve.board()),
      land_(land),
      level_(new LevelBoard(document_, this)),
      map_(new MapItem),
      overlay_(new OverlayItem(*map_)),
      numbers_(new LandItem(land, *map_)),
      marks_(new MarksItem(toolState, *map_)) {
    setAccessibleName(tr("Map"));
    for (QGraphicsItem* item : std::array<QGraphicsItem*, 4>{map_, overlay_, numbers_, marks_})
        scene()->addItem(item);

    followMap(solve);
    followLand();
    followLevel();
    followMarks(toolState);
    connect(&document_, &Document::artChanged, this, &MapCanvas::showBoard);
    connect(&document_, &Document::modeChanged, this, &MapCanvas::showBoard);
    connect(this, &MapView::zoomChanged, this, [this] {
        if (pages().geometry().cellPixels() != cellPixels()) map_->rescale(pagesAt(cellPixels()));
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
    return shows(Mode::Land) ? land_.tiles() : shownBoard().tiles;
}

const SolveSnapshot& MapCanvas::shownBoard() const {
    return board_.tiles.extent().depth > 1 ? floor_ : board_;
}

/// Brings those of the board's cells up to date on the floor, and gives their numbers there.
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

bool MapCanvas::shows(Mode mode) const {
    return document_.mode() == mode;
}

void MapCanvas::followMap(const SolveController& solve) {
    connect(&solve, &SolveController::boardReplaced, this, &MapCanvas::showBoard);
    connect(&solve, &SolveController::partSolved, this, [this](const QRect& cells) {
        if (!shows(Mode::Terrain)) return;
        if (&shownBoard() == &floor_) return showBoard();
        map_->pages().patch(cells);
        marks_->touch(cells);
        emit redrawn();
    });
    connect(&solve, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>& cells, const std::vector<Cell>& reached) {
                if (!shows(Mode::Terrain)) return;
                patch(copyToFloor(cells));
                overlay_->refresh(copyToFloor(reached));
            });
}

void MapCanvas::followLand() {
    connect(&land_, &LandBoard::replaced, this, &MapCanvas::showBoard);
    connect(&land_, &LandBoard::changed, this, [this](const std::vector<Cell>& cells) {
        if (shows(Mode::Land)) patch(cells);
    });
    connect(&land_, &LandBoard::painted, this, [this](const std::vector<Cell>& cells) {
        if (shows(Mode::Land)) numbers_->flash(cells);
    });
}

void MapCanvas::followLevel() {
    connect(level_, &LevelBoard::replaced, this, &MapCanvas::showBoard);
    connect(level_, &LevelBoard::changed, this, [this](const std::vector<Cell>& cells) {
        if (shows(Mode::Level)) patch(cells);
    });
}

void MapCanvas::followMarks(const ToolState& toolState) {
    const auto follow = [this] { marks_->follow(); };
    connect(&document_, &Document::shownChanged, this, follow);
    connect(&document_, &Document::noticeChanged, this, follow);
    connect(&toolState, &ToolState::selectionChanged, this, follow);
    connect(&toolState, &ToolState::cursorChanged, this, follow);
    connect(&toolState, &ToolState::cutChanged, this, follow);
    connect(&toolState, &ToolState::cutChanged, this, &MapCanvas::showBoard);
    connect(&toolState.edits(), &EditQueue::doubtChanged, this, follow);
}

void MapCanvas::showBoard() {
    if (const QSignalBlocker quiet(level_); shows(Mode::Level)) level_->follow();
    if (&shownBoard() == &floor_) {
        const Extent size{board_.tiles.width(), board_.tiles.height()};
        floor_ = {TileMap(size, TileId::None), Grid<Options>(size)};
        std::vector<Cell> all(board_.tiles.values().size());
        std::iota(all.begin(), all.end(), 0U);
        copyToFloor(all);
    }
    startCache();
    const QSize cells = pages().allCells().size();
    overlay_->reset(shownBoard(), document_.model(), *document_.source().art);
    overlay_->setVisible(shows(Mode::Terrain));
    numbers_->setCellCount(cells);
    numbers_->setVisible(shows(Mode::Land));
    marks_->setCellCount(cells);
    emit redrawn();
    if (art_) return setMapSize(cells, art_->tileSize(), art_->aspect());
    setMapSize(cells, level_->level().scene.grid.width(), level_->level().scene.aspect());
}

void MapCanvas::startCache() {
    art_ = shows(Mode::Level) ? nullptr
                              : (shows(Mode::Land) ? land_.art() : document_.project().art());
    map_->show(pagesAt(cellPixels()));
}

std::unique_ptr<PageCache> MapCanvas::pagesAt(double cellPixels) const {
    return art_ ? std::make_unique<PageCache>(tiles(), art_, cellPixels)
                : level_->pagesAt(cellPixels);
}

void MapCanvas::patch(const std::vector<Cell>& cells) {
    emit redrawn();
    // Past this many, drawing the pages in view afresh is quicker.
    constexpr std::size_t mostPatched = 20000;
    if (cells.size() > mostPatched ||
        !(art_ ? art_->keepsToCells() : level_->level().scene.keepsToCells()))
        return startCache();
    const std::vector<Cell> stale =
        art_ && art_->seesNeighbours()
            ? withNeighbours(
                  {tiles().extent(), shows(Mode::Land) ? Wrap() : document_.settings().wrap}, cells)
            : cells;
    map_->pages().patch(stale);
    marks_->touch(stale);
}

}  // namespace tilewave
