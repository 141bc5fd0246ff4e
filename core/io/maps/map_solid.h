// A 3D map in the formats that only it has. All throw InputError and Cancelled.
#pragma once

#include "core/io/maps/named_map.h"
#include "core/io/output_file.h"
#include "core/io/solid/camera.h"
#include "core/io/solid/solid_art.h"

namespace tilewave {

/// One file, with one mesh for each module and one node for each cell that shows any.
void writeMapGltf(OutputFile& file, const NamedMap& map, const SolidArt& art, bool isBinary,
                  Job& job);

/// Throws unless a map of that size can be written as voxels.
void requireVoxFits(const QString& path, Extent size, const SolidArt& art);
void writeMapVox(OutputFile& file, const TileMap& map, const SolidArt& art, Job& job);

/// What a view shows.
struct SolidShot {
    Camera camera;
    QSize size;
    int floors = INT_MAX;
};

/// Without a shot, it is of the whole map.
void writeSolidPng(OutputFile& file, const TileMap& map, const SolidArt& art,
                   const std::optional<SolidShot>& shot, int scale, Job& job);

/// CSV with a row for each cell that shows anything.
void writePlacements(OutputFile& file, const NamedMap& map, const SolidArt& art, Job& job);

}  // namespace tilewave
