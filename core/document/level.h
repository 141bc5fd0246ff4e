// A Tiled map that is being worked in: its file, and its cells as they now are. It is a value
// whose large parts are shared. Cells are counted from the corner of the file's frame.
#pragma once

#include "core/formats/tiled/palette.h"
#include "core/formats/tiled/tiled_map.h"

namespace tilewave {

struct Level {
    explicit Level(std::shared_ptr<const TiledMap> map);

    std::shared_ptr<const TiledMap> file;
    Scene scene;  // the file's, with any tilesets that edits have brought
    std::vector<GidCells> cells;

    /// The layers that a tile of the rules goes in, from the bottom up.
    std::vector<std::size_t> targets;

    bool operator==(const Level&) const = default;

    Extent size() const { return file->size(); }
    const QString& path() const { return file->markup.path(); }
    Gid gidAt(std::size_t layer, Point cell) const { return cells[layer].at(cell); }

    /// What the cell has in the targets.
    Stack stackAt(Point cell) const;

    /// The cells in which any layer differs from those of another version, or from the file's.
    Region differenceFrom(const std::vector<GidCells>& other) const;
    Region changedCells() const { return differenceFrom(file->cells); }

    /// Targets the layers that have the palette's names. Where that is not possible, it is one
    /// layer: the present one if it suits the palette's tilesets, or else the first that does.
    void aimAt(const Palette* palette);

    /// Makes the changes that `other` has made to its own file, which was this map at another time.
    /// Throws InputError if a layer or a cell of them is gone.
    void takeChangesOf(const Level& other);

    /// The same for one cell, in Tiled's coordinates, and a gid of those tilesets.
    void change(const QString& layer, Point cell, Gid gid, const TilesetList& tilesets);
};

}  // namespace tilewave
