// Everything over the tiles that shows the solver at work. None of it enters the page cache.
#pragma once

#include "widgets/canvas/glow.h"
#include "widgets/canvas/option_sprites.h"

namespace tilewave {

enum class Effect : std::uint8_t { OptionBars, Glow, LastCell };

class OverlayItem final : public OverMapItem {
public:
    /// The map must outlive this.
    explicit OverlayItem(const MapItem& map);

    /// Call before painting, and whenever the board is replaced. `board` must outlive this.
    void reset(const SolveSnapshot& board, const Model& model, const TileArt& art);

    /// Call when the board has changed. `reached` begin to glow.
    void refresh(const std::vector<Cell>& reached);

    void setEffect(Effect effect, bool shown);

private:
    bool shows(Effect effect) const { return shown_[static_cast<std::size_t>(effect)]; }
    void paintCells(QPainter& painter, const QRect& cells, qreal ratio) override;
    void paintOptions(QPainter& painter, const QRect& cells, qreal ratio);

    const SolveSnapshot* board_ = nullptr;
    OptionSprites sprites_;
    Glow glow_;
    std::array<bool, 3> shown_ = {true, true, true};
    QRect outlined_;
};

}  // namespace tilewave
