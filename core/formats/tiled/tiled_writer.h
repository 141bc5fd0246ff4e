// Writes a map as a Tiled file, in TMX or JSON. A map that came from such a file keeps all that
// the file had: in the same syntax byte for byte, and in the other by conversion.
#pragma once

#include "core/files/output_file.h"
#include "core/formats/tiled/tiled_map.h"

namespace tilewave {

/// A layer whose `fileRow` names a row of the original keeps whatever else that row has in the
/// file: its id, properties and objects. Any other layer is new.
struct TiledLayer : LayerNode {
    GidCells cells;  // empty unless it is a tile layer
};

struct TiledContent {
    Extent size;

    /// Its `layers` are not used. Its tilesets are the original's, then any others; of those
    /// others, only the ones that a cell uses are added to the original.
    Scene scene;

    std::vector<TiledLayer> layers;            // the flattened tree, from the top down
    std::shared_ptr<const TiledMap> original;  // the file that this came from, or null
    Point shift;  // where the original's first cell now lies, after the map has grown
};

/// The content of a map that has not been changed since it was read.
TiledContent tiledContentOf(const std::shared_ptr<const TiledMap>& map);

/// Does not commit the file. A map with no original is streamed. Throws Cancelled, and InputError
/// if the original has something that the other syntax cannot hold.
void writeTiledMap(OutputFile& file, const TiledContent& content, Syntax syntax, Job& job);

/// The bytes that writeTiledMap() would write to a file at `path`.
QByteArray bytesOfTiledMap(const TiledContent& content, Syntax syntax, const QString& path,
                           Job& job);

}  // namespace tilewave
