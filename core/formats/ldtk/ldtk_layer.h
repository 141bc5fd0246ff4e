// A layer of an LDtk level and its tileset, as the file has them.
#pragma once

#include "core/engine/grid/grid.h"
#include "core/formats/layer_tree.h"
#include "core/formats/ldtk/ldtk_file.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

struct LdtkTile {
    static constexpr int flipsAcross = 1;
    static constexpr int flipsDown = 2;

    Point cell;    // that it belongs to
    QPoint place;  // in the layer's pixels
    int id = 0;
    int flips = 0;
    double alpha = 1;
    int rule = -1;  // the uid of the rule that laid it

    bool operator==(const LdtkTile&) const = default;
};

struct LdtkTileset {
    /// Reads the definition, but not the picture. Throws InputError.
    explicit LdtkTileset(const Element& definition);

    /// Reads the picture, or says in `problem` why not. Throws Cancelled.
    void readPicture(const Element& definition, const QString& project, Job& job);

    int uid;
    int side;
    int spacing;
    int padding;
    int columns;     // a last one that the picture cuts short is counted
    QString opaque;  // a 1 for each tile that hides what is beneath it

    QString file;
    std::shared_ptr<const Tileset> tiles;  // null if the picture could not be read
    QString problem;

    Point cellOf(int id) const { return {id % columns, id / columns}; }
    QPoint cornerOf(int id) const;

    /// The tile's id in `tiles`, with a gid's flags, or nothing if that has no such tile.
    std::optional<Gid> idInTiles(int id, int flips) const;

    /// The tile that is the same part of the same picture as the gid's, if LDtk can lay it that
    /// way.
    std::optional<LdtkTile> tileLike(Gid gid, const TilesetList& tilesets) const;
};

struct LdtkLayer {
    enum Type : std::uint8_t { IntGrid, Tiles, AutoLayer, Entities };

    /// Throws InputError and Cancelled.
    LdtkLayer(const Element& ownInstance, const Element& ownDefinition, const LdtkFile& file,
              Job& job);

    const Element* instance;
    const Element* definition;
    Type type;
    int uid;
    int grid;  // a cell's pixels
    Extent size;
    LayerStyle style;

    ChunkedGrid<int> values;
    std::vector<LdtkTile> gridTiles;                 // a cell may have several, the lowest first
    std::optional<std::vector<LdtkTile>> autoTiles;  // nothing if LDtk left them out
    Region covered;                                  // the cells that have grid tiles

    const LdtkTileset* tileset = nullptr;
    std::vector<std::size_t> rows;  // that stand for it, from the bottom up
    bool isEditable = false;        // its cells are the gids of those rows
};

/// A tileset with a square of its colour for each of an IntGrid's values, whose id is the value.
/// Throws InputError and Cancelled.
std::shared_ptr<const Tileset> valueTilesOf(const LdtkLayer& layer, Job& job);

/// The IntGrid value that a gid stands for, or nothing if it is a tile.
std::optional<int> ldtkValueOf(Gid gid, const TilesetList& tilesets);

}  // namespace tilewave
