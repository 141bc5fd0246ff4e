#include "widgets/canvas/level_board.h"

#include "core/render/scene_painter.h"

namespace tilewave {

LevelBoard::LevelBoard(const Document& document, QObject* parent)
    : QObject(parent), document_(document), shown_(document.shown().level) {
    connect(&document, &Document::shownChanged, this, &LevelBoard::follow);
}

std::unique_ptr<PageCache> LevelBoard::pagesAt(double cellPixels) const {
    return std::make_unique<PageCache>(
        shown_->size(), CellGeometry(cellPixels, shown_->scene.aspect()),
        [this,
         painter = std::make_shared<ScenePainter>(shown_->scene, cellPixels)](const QRect& pixels) {
            return painter->render(shown_->size(), std::bind_front(&Level::gidAt, &*shown_),
                                   pixels);
        });
}

void LevelBoard::follow() {
    const std::optional<Level> before = std::exchange(shown_, document_.shown().level);
    if (!shown_) return;
    if (!before || before->size() != shown_->size() || before->scene != shown_->scene)
        return emit replaced();
    std::vector<Cell> cells;
    shown_->differenceFrom(before->cells).forEachSet([&](Point point, bool) {
        cells.push_back(shown_->size().cellAt(point));
    });
    if (!cells.empty()) emit changed(cells);
}

}  // namespace tilewave
