#include "widgets/canvas/overlay_item.h"

#include <QPainter>

namespace tilewave {

OverlayItem::OverlayItem(const MapItem& map)
    : OverMapItem(map), glow_(*this, 350, {120, 190, 255, 110}) {}

void OverlayItem::reset(const SolveSnapshot& board, const Model& model, const TileArt& art) {
    board_ = &board;
    sprites_.setTiles(model, art);
    glow_.clear();
    setCellCount({board_->tiles.width(), board_->tiles.height()});
}

void OverlayItem::refresh(const std::vector<Cell>& reached) {
    touch(std::exchange(outlined_, {}));
    for (const std::optional<Point>& marked : {board_->lastChosen, board_->conflict})
        if (marked) outlined_ |= QRect(marked->x, marked->y, 1, 1);
    touch(outlined_);
    touch(reached);
    if (shows(Effect::Glow)) glow_.light(reached);
}

void OverlayItem::setEffect(Effect effect, bool shown) {
    shown_[static_cast<std::size_t>(effect)] = shown;
    glow_.clear();
    update();
}

void OverlayItem::paintCells(QPainter& painter, const QRect& cells, qreal ratio) {
    if (shows(Effect::OptionBars)) paintOptions(painter, cells, ratio);
    glow_.paint(painter, cells);
    if (shows(Effect::LastCell) && board_->lastChosen)
        paintFrame(painter, *board_->lastChosen, Qt::white, ratio);
    if (board_->conflict) paintCross(painter, *board_->conflict, ratio);
}

void OverlayItem::paintOptions(QPainter& painter, const QRect& cells, qreal ratio) {
    const int side = geometry().innerOf({}).width();
    if (board_->options.values().empty() || side < sprites_.smallestUseful() * ratio) return;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (board_->tiles.at({x, y}) == TileId::None)
                painter.drawPixmap(geometry().innerOf({x, y}).topLeft(),
                                   sprites_.sprite(board_->options.at({x, y}), side));
}

}  // namespace tilewave
