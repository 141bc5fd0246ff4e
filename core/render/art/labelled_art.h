// Tiles that are drawn by code from their edge labels. A turned tile is drawn afresh from its
// turned labels, so that its trees and shadows stay upright.
#pragma once

#include "core/engine/rules/edge_labels.h"
#include "core/render/art/tile_art.h"

class QPainterPath;

namespace tilewave {

/// Draws a whole tile, in coordinates from 0 to 1. `look` picks one of a few variations.
using TileDrawing = void (*)(QPainter& painter, const LabelledTile& tile, Look look);

void drawPipeTile(QPainter& painter, const LabelledTile& tile, Look look);
void drawRiverTile(QPainter& painter, const LabelledTile& tile, Look look);
void drawDungeonTile(QPainter& painter, const LabelledTile& tile, Look look);
void drawCircuitTile(QPainter& painter, const LabelledTile& tile, Look look);

/// The middles of the sides whose labels hold that letter.
QList<QPointF> mouthsOf(const LabelledTile& tile, char letter);

/// The path between the side midpoints that mouthsOf() gives. Two are joined by a curve, and any
/// other number meet in the centre. The path runs past the tile's edge, to hide its ends.
QPainterPath courseThrough(const QList<QPointF>& mouths);

class LabelledArt final : public TileArt {
public:
    /// `variants` are the tiles that compileEdgeLabels() made of `tiles`.
    LabelledArt(const std::vector<LabelledTile>& tiles, const std::vector<Tile>& variants,
                TileDrawing drawing);

    const EdgeLabels& labelsOf(TileId tile) const { return tiles_[index(tile)].labels; }

    int tileSize() const override { return 32; }
    Look lookAt(const TileMap& map, Point cell) const override;
    QImage draw(TileId tile, Look look, int pixels) const override;
    QRgb colour(TileId tile) const override { return colours_[index(tile)]; }

private:
    std::vector<LabelledTile> tiles_;
    TileDrawing drawing_;
    std::vector<QRgb> colours_;
};

}  // namespace tilewave
