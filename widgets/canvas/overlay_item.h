// Everything over the tiles that shows the solver at work. None of it enters the page cache.
#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

#include "widgets/canvas/map_item.h"
#include "widgets/canvas/option_sprites.h"

namespace tilewave {

enum class Effect : std::uint8_t { OptionBars, Glow, LastCell, Grid };

class OverlayItem final : public PixelItem {
public:
    /// Both must outlive this.
    OverlayItem(const Board& board, const MapItem& map);

    /// Call when the board is another one.
    void reset(const Model& model, const TileArt& art);

    /// Call when the board has changed. `reached` begin to glow.
    void refresh(const std::vector<Cell>& reached);

    void setEffect(Effect effect, bool shown);

private:
    bool shows(Effect effect) const { return shown_[static_cast<std::size_t>(effect)]; }
    QRect cellRect(Cell cell) const;
    void fade();

    void paintPixels(QPainter& painter, const QRect& exposed, qreal ratio) override;
    void paintOptions(QPainter& painter, const QRect& cells, qreal ratio);
    void paintGlow(QPainter& painter, const QRect& cells) const;
    void paintGrid(QPainter& painter, const QRect& cells, qreal ratio) const;
    void paintOutline(QPainter& painter, Point cell, const QColor& colour, qreal ratio) const;

    const Board& board_;
    const MapItem& map_;
    OptionSprites sprites_;
    std::array<bool, 4> shown_ = {true, true, true, false};
    QRect outlined_;

    QHash<Cell, qint64> glowStarts_;
    QElapsedTimer clock_;
    QTimer fading_;
};

}  // namespace tilewave
