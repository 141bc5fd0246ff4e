// Writes a map as a Tiled file, in TMX or JSON. A map that came from such a file keeps all that
// the file had: in the same syntax byte for byte, and in the other by conversion.
#pragma once

#include "core/files/output_file.h"
#include "core/formats/tiled/tiled_map.h"

namespace tilewave {

/// A layer whose `fileRow` names a row of the original keeps whatever else that row has in the
/// file: its id and its properties. Any other layer is new.
struct TiledLayer : LayerNode {
    GidCells cells;                       // empty unless it is a tile layer
    std::optional<MapObjects> objects{};  // of an object layer, which needs an original
    Element notes{};                      // of a new layer; see notesOf()
};

struct TiledContent {
    Extent size;

    /// Its `layers` are not used. A tileset that the original lacks is added to it if it is kept or
    /// used.
    Scene scene;

    std::vector<TiledLayer> layers;            // the flattened tree, from the top down
    std::shared_ptr<const TiledMap> original;  // the file that this came from, or null
    Point shift;      // where the original's first cell now lies, after the map has grown
    Element notes{};  // of a map with no original
};

/// The content of a map that has not been changed since it was read.
TiledContent tiledContentOf(const std::shared_ptr<const TiledMap>& map);

/// Does not commit the file. A map with no original is streamed. Throws Cancelled, and InputError
/// if the original has something that the other syntax cannot hold.
void writeTiledMap(OutputFile& file, const TiledContent& content, Syntax syntax, Job& job);

/// The bytes that writeTiledMap() would write to a file at `path`.
QByteArray bytesOfTiledMap(const TiledContent& content, Syntax syntax, const QString& path,
                           Job& job);

/// A map with no layers and no tilesets, which is in no file yet. Its cells are like those of
/// `grid`.
std::shared_ptr<const TiledMap> blankTiledMap(Extent size, Scene grid);

}  // namespace tilewave
