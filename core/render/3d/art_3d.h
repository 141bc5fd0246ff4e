// The shapes of a model's tiles. Each stands on the origin, in the middle of its cell's floor.
// As flat art, a tile is its shape seen from above.
#pragma once

#include <deque>

#include "core/engine/rules/model.h"
#include "core/formats/models/model_file.h"
#include "core/render/3d/cell_space.h"
#include "core/render/art/tile_art.h"

namespace tilewave {

struct ShapeSet {
    QSizeF cell{1, 1};       // a cell's width and height
    QVector3D voxelShift{};  // from where meshOf() puts a module's voxels to where its mesh is
    std::vector<Shape> shapes{};
    CellShape shape = CellShape::Square;
};

class Art3d final : public TileArt {
public:
    /// Tiles find their shapes by name. One that finds none is a box, whose colour is taken from
    /// `colours` if that has one for each tile.
    Art3d(std::shared_ptr<const ShapeSet> set, const std::vector<Tile>& tiles,
          const std::vector<QRgb>& colours = {});

    const std::shared_ptr<const ShapeSet>& set() const { return set_; }
    QVector3D cellSize() const {
        return {float(set_->cell.width()), float(set_->cell.height()), float(set_->cell.width())};
    }
    CellSpace spaceOn(const Topology& grid, Extent size) const { return {set_->cell, grid, size}; }
    /// On the usual grid for the shapes.
    CellSpace space(Extent size = {}) const { return spaceOn(gridOf(set_->shape), size); }

    std::size_t tileCount() const { return tiles_.size(); }
    std::size_t standInCount() const { return standIns_.size(); }
    const Shape& shapeOf(TileId tile) const { return *tiles_[index(tile)].shape; }
    int variantOf(TileId tile) const { return tiles_[index(tile)].variant; }
    QMatrix4x4 poseOf(TileId tile) const { return matrixOf(variantOf(tile), set_->shape); }
    /// The tile's mesh, turned or mirrored, bent, and moved to the cell.
    Mesh meshAt(TileId tile, const CellSpace& space, Point cell) const;
    /// The bounds of the tile's shape, after it is turned or mirrored.
    const Bounds& boundsOf(TileId tile) const { return tiles_[index(tile)].bounds; }
    bool isEmpty(TileId tile) const { return shapeOf(tile).mesh.empty(); }
    /// The first tile that has no mesh, or None.
    TileId emptyTile() const;
    /// Whether every shape is made of voxels.
    bool isOfVoxels() const;

    int tileSize() const override { return 64; }
    QImage draw(TileId tile, Look look, int pixels) const override;
    QImage portrait(TileId tile, int pixels) const override;
    QRgb colour(TileId tile) const override { return tiles_[index(tile)].colour; }

private:
    struct Entry {
        const Shape* shape;
        int variant;
        Bounds bounds;
        QRgb colour = 0;
    };

    std::shared_ptr<const ShapeSet> set_;
    std::deque<Shape> standIns_;
    std::vector<Entry> tiles_;
};

/// A closed box of one colour.
void addBox(MeshPart& part, const Bounds& box, QRgb colour);

}  // namespace tilewave
