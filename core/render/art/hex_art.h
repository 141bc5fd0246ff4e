// The base of art that is drawn by code for regular hexagons, pointy or flat.
#pragma once

#include <QPolygonF>

#include "core/engine/grid/lattice.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

class HexArt : public TileArt {
public:
    explicit HexArt(CellShape shape) : shape_(shape) {}

    int tileSize() const final { return shape_ == CellShape::FlatHexagon ? 56 : 48; }
    double aspect() const final { return shape_ == CellShape::FlatHexagon ? 48.0 / 56 : 56.0 / 48; }
    QImage draw(TileId tile, Look look, int pixels) const final;
    QImage drawShaped(TileId tile, Look look, QSize box) const final;

    /// Draws the tile round the origin, with its sides at a distance of 1. Whatever falls outside
    /// is cut off.
    virtual void paint(QPainter& painter, TileId tile, Look look) const = 0;

    CellShape shape() const { return shape_; }

    /// The middle of a side, and the corner where it starts. Sides are counted as in
    /// clockwiseSidesOf().
    QPointF middleOf(int side) const;
    QPointF cornerOf(int side) const;
    QPolygonF outline() const;

protected:
    /// Fills the hexagon, with a rim that is light towards the sun and dark away from it.
    void paintGround(QPainter& painter, QRgb colour, bool isRaised) const;

private:
    CellShape shape_;
};

/// Bit i says that the neighbour across side i passes the test. There is none off the map.
template <typename Test>
unsigned sidesWhere(const Lattice& lattice, Point cell, const Test& test) {
    unsigned sides = 0;
    for (unsigned bit = 1; const Direction side : clockwiseSidesOf(lattice.topology.shape())) {
        if (const std::optional<Point> next = lattice.neighbour(cell, side); next && test(*next))
            sides |= bit;
        bit *= 2;
    }
    return sides;
}

/// Any HexArt of terrains, with shallows and foam where its water meets land.
class HexShoreArt final : public HexArt {
public:
    HexShoreArt(std::shared_ptr<const HexArt> plain, std::vector<bool> isWater,
                const Lattice& lattice)
        : HexArt(plain->shape()),
          plain_(std::move(plain)),
          isWater_(std::move(isWater)),
          lattice_(lattice) {}

    Look lookAt(const TileMap& map, Point cell) const override;
    bool seesNeighbours() const override { return true; }
    void paint(QPainter& painter, TileId tile, Look look) const override;
    QRgb colour(TileId tile) const override { return plain_->colour(tile); }

private:
    std::shared_ptr<const HexArt> plain_;
    std::vector<bool> isWater_;  // by tile
    Lattice lattice_;
};

/// Strokes those sides of the hexagon, as sidesWhere() gives them.
void strokeSides(QPainter& painter, const HexArt& art, unsigned sides, const QColor& colour,
                 qreal width);

}  // namespace tilewave
