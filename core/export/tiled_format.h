// A map with all its layers as a TMX or TMJ file.
#pragma once

#include "core/export/map_format.h"
#include "core/formats/tiled/markup.h"

namespace tilewave {

/// Tiles that no tileset or sheet holds get a sheet beside the map. Throws InputError and
/// Cancelled.
void writeAsTiled(OutputFiles& files, const QString& path, Syntax syntax, const Export& content,
                  Job& job);

}  // namespace tilewave
