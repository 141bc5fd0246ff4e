// What is needed to draw tile layers as Tiled does, apart from their cells: the grid, the tilesets,
// the layers' styles and the drawing order.
#pragma once

#include <QColor>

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

    bool operator==(const Scene&) const = default;

    double aspect() const { return double(grid.height()) / grid.width(); }

    /// The pixels that a tile covers when it is in the first cell.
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
