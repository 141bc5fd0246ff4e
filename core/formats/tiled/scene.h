// What is needed to draw tile layers as Tiled does, apart from their cells: the grid, the tilesets,
// the layers' styles and the drawing order.
#pragma once

#include <QColor>
#include <QTransform>

#include "core/formats/cell_layout.h"
#include "core/formats/layer_tree.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

struct Scene {
    QSize grid;  // a cell's pixels
    TilesetList tilesets{};
    std::vector<LayerStyle> layers{};  // from the bottom up

    /// The order in which cells are drawn, which decides which of two overlapping tiles shows.
    bool drawsLeftwards = false;
    bool drawsUpwards = false;

    /// Whether an animated tile is drawn as its first frame. If not, the gids are the frames.
    bool drawsFirstFrames = true;

    Topology topology{};
    int hexSide = 0;  // the pixels of those sides of a hexagon that lie along its box

    bool operator==(const Scene&) const = default;

    /// A scene with no tilesets, whose cells are regular if they are hexagons.
    static Scene onGrid(const Topology& topology, QSize cell);

    CellShape shape() const { return topology.shape(); }
    CellLayout layoutOf(Extent size) const { return {topology, size, grid, hexSide}; }

    // Objects are placed in the map's pixels, except on an isometric map. There they are placed
    // along its own axes, on which a cell is as wide as it is high.

    /// From one column to the next and from one row to the next, as objects are placed.
    QSizeF objectPitch() const;

    /// From where objects are placed to the pixels of a map with that many rows.
    QTransform projection(int rows = 0) const;

    /// Convert an object's place to columns and rows with a fraction, and back.
    QPointF cellsAt(QPointF place) const;
    QPointF placeAt(QPointF cells) const;

    double aspect() const { return double(grid.height()) / grid.width(); }

    /// The pixels that a tile covers, from the corner of its cell's box.
    QRect placeOf(Gid gid) const;

    /// The most pixels by which a tile may reach past its cell, in a layer with no offset.
    int overhang() const;

    /// Whether every tile is drawn within its own cell.
    bool keepsToCells() const;

    /// The position of the layer with that name, or nothing.
    std::optional<std::size_t> layerNamed(const QString& name) const;

    /// The position of the layer with that name. If there is none, throws an InputError that names
    /// `path` and lists the layers.
    std::size_t requireLayer(const QString& name, const QString& path) const;

    QStringList layerNames() const;
};

}  // namespace tilewave
