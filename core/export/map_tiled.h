// A map of ours as a new TMX or TMJ file.
#pragma once

#include "core/export/map_export.h"
#include "core/formats/tiled/markup.h"

namespace tilewave {

/// Tiles that no tileset or sheet holds get a sheet beside the map. Throws InputError and
/// Cancelled.
void writeMapTiled(OutputFiles& files, const QString& path, Syntax syntax, const MapExport& content,
                   Job& job);

}  // namespace tilewave
