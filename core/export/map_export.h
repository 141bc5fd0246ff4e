// Writes a map to files, each in the format that its suffix names.
#pragma once

#include <memory>

#include <QStringList>

#include "core/engine/work/job.h"
#include "core/export/map_3d.h"
#include "core/files/output_file.h"
#include "core/formats/map_json/named_map.h"
#include "core/render/art/tile_art.h"
#include "core/sources/recipe.h"

namespace tilewave {

enum class MapFormat : std::uint8_t { Json, Png, Csv, Tmx, Tmj, Gltf, Glb, Vox };

struct Autotiles;
struct Palette;

/// Nothing for an unknown suffix.
std::optional<MapFormat> mapFormatOf(const QString& path);

struct MapExport {
    NamedMap map;
    std::shared_ptr<const TileArt> art;
    int scale = 1;  // of pictures: the tiles' own pixels, times this

    // What a Tiled map can refer to or carry: Tiled's own tiles, a sheet that may hold the
    // pictures, or autotiles.
    std::shared_ptr<const Palette> palette{};
    std::optional<SheetCut> sheet{};
    std::shared_ptr<const Autotiles> autotiles{};
    // These two are for a 3D map.
    std::shared_ptr<const Art3d> shapes{};
    std::optional<Shot3d> shot{};
};

/// Throws the InputError that writing to the paths would, as far as that can be told without the
/// map.
void requireExportable(const QStringList& paths, Extent size, const TileArt& art, int scale,
                       const Art3d* shapes = nullptr);

/// Takes a path that requireExportable() has passed. A Tiled map may bring a sheet with it.
void writeMap(OutputFiles& files, const QString& path, const MapExport& content, Job& job);

}  // namespace tilewave
