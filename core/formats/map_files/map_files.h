// The table of other editors whose maps are opened and saved in place, and reading any map file.
#pragma once

#include "core/formats/tiled/foreign_map.h"

namespace tilewave {

struct ForeignFormat {
    QStringList suffixes;
    QByteArray mark;  // near the start of its files, by which they are known under a .json name

    /// Throws InputError and Cancelled.
    std::shared_ptr<const ForeignMap> (*read)(const MapRequest&, Job&);
};

const std::vector<ForeignFormat>& foreignFormats();

/// Whether the name's suffix is that of one of the foreignFormats().
bool isForeignName(const QString& path);

/// Whether the name's suffix is that of a map or a tileset of Tiled's or of another editor's.
bool isMapFileName(const QString& path);

/// Null if the file is not one of another editor's. Throws InputError and Cancelled.
std::shared_ptr<const ForeignMap> readForeignMap(const MapRequest& request, Job& job);

/// The map in the file, or null if that is a tileset. Throws InputError and Cancelled.
std::shared_ptr<const TiledMap> readMapIfAny(const MapRequest& request, Job& job);

/// Throws InputError and Cancelled.
std::shared_ptr<const TiledMap> readMapFile(const MapRequest& request, Job& job);

/// The request that reads another version of the map, with the same level, layers and frame.
MapRequest requestLike(const TiledMap& map, const QString& path);

/// The level's name, which is empty for a map of Tiled's.
QString levelOf(const TiledMap& map);

}  // namespace tilewave
