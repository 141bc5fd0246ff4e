// A 3D map in the formats that only it has. All throw InputError and Cancelled.
#pragma once

#include "core/files/output_file.h"
#include "core/formats/map_json/named_map.h"
#include "core/render/3d/art_3d.h"
#include "core/render/3d/camera.h"

namespace tilewave {

/// One file, with one mesh for each module and one node for each cell that shows any.
void writeMapGltf(OutputFile& file, const NamedMap& map, const Art3d& art, bool isBinary, Job& job);

/// Throws unless a map of that size can be written as voxels.
void requireVoxFits(const QString& path, Extent size, const Art3d& art);
void writeMapVox(OutputFile& file, const TileMap& map, const Art3d& art, Job& job);

/// What a view shows.
struct Shot3d {
    Camera camera;
    QSize size;
    int floors = INT_MAX;
};

/// Without a shot, it is of the whole map.
void writePng3d(OutputFile& file, const TileMap& map, const Art3d& art,
                const std::optional<Shot3d>& shot, int scale, Job& job);

/// CSV with a row for each cell that shows anything.
void writePlacements(OutputFile& file, const NamedMap& map, const Art3d& art, Job& job);

}  // namespace tilewave
