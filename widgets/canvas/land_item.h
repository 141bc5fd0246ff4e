// The overlay of a land layer: each cell's bit sum, and a flash on cells that were just painted.
#pragma once

#include <QCache>

#include "widgets/canvas/glow.h"
#include "widgets/session/land_board.h"

namespace tilewave {

class LandItem final : public OverMapItem {
public:
    /// `board` and `map` must outlive this.
    LandItem(const LandBoard& board, const MapItem& map);

    void flash(const std::vector<Cell>& cells) { flash_.light(cells); }

private:
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;
    const QPixmap& spriteOf(unsigned number, int pixels);

    const LandBoard& board_;
    Glow flash_;
    QCache<std::pair<unsigned, int>, QPixmap> sprites_{qsizetype(32) << 20U};
};

}  // namespace tilewave
