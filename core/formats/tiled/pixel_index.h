// Finds a picture among a tileset's tiles, flipped if need be.
#pragma once

#include <QMultiHash>

#include "core/formats/tiled/tileset_list.h"

namespace tilewave {

/// The property that has a tile's name, in a sheet that Tilewave has drawn.
inline constexpr QStringView tileNameProperty = u"tile";

class PixelIndex {
public:
    /// Throws Cancelled.
    PixelIndex(TilesetList tilesets, const Job& job);

    /// The gid that looks like an ARGB32 picture, or nothing. A fully transparent picture gives 0.
    /// Where a tile can be laid in several ways that look alike, `variant` is preferred.
    /// Of tiles that look alike, one that was exported under `name` comes first.
    std::optional<Gid> find(const QImage& picture, int variant, const QString& name = {}) const;

private:
    TilesetList tilesets_;
    QMultiHash<std::size_t, Gid> gids_;
};

}  // namespace tilewave
