// All that Tiled's drawing of some tile layers depends on, but for their cells.
#pragma once

#include <QColor>

#include "core/formats/layer_tree.h"
#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

struct Scene {
    QSize grid;  // a cell's pixels
    TilesetList tilesets{};
    std::vector<LayerStyle> layers{};  // from the bottom up

    /// Which of two overlapping tiles is drawn last.
    bool drawsLeftwards = false;
    bool drawsUpwards = false;

    bool operator==(const Scene&) const = default;

    double aspect() const { return double(grid.height()) / grid.width(); }

    /// The pixels that a tile covers when it is in the first cell.
    QRect placeOf(Gid gid) const;

    /// The most pixels by which a tile may reach past its cell, in a layer with no offset.
    int overhang() const;
    bool keepsToCells() const;

    /// The layer's position, or nothing.
    std::optional<std::size_t> layerNamed(const QString& name) const;

    /// The same, or an InputError that names `path` and lists the layers.
    std::size_t requireLayer(const QString& name, const QString& path) const;

    QStringList layerNames() const;
};

}  // namespace tilewave
