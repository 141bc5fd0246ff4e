#include "widgets/canvas/map_canvas.h"

#include "widgets/solve/solve_controller.h"

namespace tilewave {

MapCanvas::MapCanvas(const Document& document, const SolveController& solve, QWidget* parent)
    : MapView(parent),
      document_(document),
      board_(solve.board()),
      map_(new MapItem),
      overlay_(new OverlayItem(board_, *map_)) {
    setAccessibleName(tr("Map"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(map_);
    scene()->addItem(overlay_);

    connect(&solve, &SolveController::boardReplaced, this, &MapCanvas::showBoard);
    connect(&solve, &SolveController::boardChanged, this,
            [this](const std::vector<Cell>& redrawn, const std::vector<Cell>& reached) {
                map_->pages().patch(redrawn);
                overlay_->refresh(reached);
            });
    connect(this, &MapView::zoomChanged, this, [this] {
        if (pages().renderer().cellPixels() != cellPixels()) startCache();
    });
    showBoard();
}

void MapCanvas::showBoard() {
    const TileArt& art = *document_.source().art;
    startCache();
    overlay_->reset(document_.model(), art);
    setMapSize({board_.tiles.width(), board_.tiles.height()}, art.tileSize());
}

void MapCanvas::startCache() {
    map_->show(board_.tiles, document_.source().art, cellPixels());
}

}  // namespace tilewave
