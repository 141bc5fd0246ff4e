// Copper pipes, drawn by code from each tile's edge labels.
#pragma once

#include "core/io/art/tile_art.h"
#include "core/rules/edge_labels.h"

namespace tilewave {

class PipeArt final : public TileArt {
public:
    /// `variants` are the tiles that compileEdgeLabels() made of `tiles`.
    PipeArt(const std::vector<LabelledTile>& tiles, const std::vector<Tile>& variants);

    int tileSize() const override { return 32; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override;

private:
    /// For each tile, the middles of the sides that a pipe crosses.
    std::vector<QList<QPointF>> mouths_;
};

}  // namespace tilewave
