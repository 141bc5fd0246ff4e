// Writes a map to files, each in the format that its suffix names.
#pragma once

#include <memory>

#include <QStringList>

#include "core/io/art/tile_art.h"
#include "core/io/maps/named_map.h"
#include "core/io/output_file.h"
#include "core/work/job.h"

namespace tilewave {

enum class MapFormat : std::uint8_t { Json, Png };

/// Nothing for an unknown suffix.
std::optional<MapFormat> mapFormatOf(const QString& path);

struct MapExport {
    NamedMap map;
    std::shared_ptr<const TileArt> art;
    int scale = 1;  // of pictures: the tiles' own pixels, times this
};

/// Throws the InputError that exportMap() would, as far as that can be told without the map.
void requireExportable(const QStringList& paths, Extent size, const TileArt& art, int scale);

/// Takes a file that requireExportable() has passed.
void writeMap(OutputFile& file, const MapExport& content, Job& job);

/// No file is replaced until all are written. Throws InputError and Cancelled.
void exportMap(const QStringList& paths, const MapExport& content, Job& job);

}  // namespace tilewave
