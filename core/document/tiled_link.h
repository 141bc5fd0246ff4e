// A project's layers of gids, and how they stand to the Tiled map that they were read from.
#pragma once

#include <map>

#include "core/document/project.h"

namespace tilewave {

/// The map's layers, with no rules.
Project projectOf(const std::shared_ptr<const TiledMap>& file);

/// The layer of gids that has the name in the file, or failing that in the project. Null if none.
const Layer* tiledLayerNamed(const Project& project, const QString& name);
/// The cells of a layer of gids that differ from the file's.
Region editedCells(const Project& project, const Layer& layer);
/// The cells in which any layer of gids differs from the file.
Region editedCells(const Project& project);
/// How the objects of an object layer differ from the file's.
ObjectChanges editedObjects(const Project& project, const Layer& layer);

/// All layers but the generated ones and land, which the linked file has no tilesets for.
std::vector<Layer> tiledLayersOf(const Project& project);
/// A sentence if an edit has given a layer of another editor's file a tile that it cannot store.
QString unstorableTileIn(const Project& before, const Project& after);

/// A sentence if the map's size puts it in the way of another in its file.
QString warningOfSize(const Project& project);

/// Whether saving would change the linked file.
bool hasTiledEdits(const Project& project);

/// A Tiled file as it was when a project's edits were made to it.
struct TiledBase {
    std::vector<LayerNode> rows;
    QRect frame;
    std::map<LayerId, Region> edited;
    std::map<LayerId, ObjectChanges> objects{};
    std::vector<TilesetChange> tilesets{};
    std::vector<int> ids{};  // by row, as layerIdsOf(); older projects have none
};

/// Tiled's id of each row, or 0 for one that has none.
std::vector<int> layerIdsOf(const TiledMap& file);

TiledBase baseOf(const Project& project);

/// Makes the project's edits, to cells, objects, layers and tilesets, again on another version of
/// its file, and links it to that. Layers are matched by id, or else by name. Throws InputError if
/// an edited cell or layer is gone from the file, and Cancelled.
Project relinked(Project project, const TiledBase& base,
                 const std::shared_ptr<const TiledMap>& file, const Job& job);

/// Gives the project the layers of the file that it has just been saved as, in their order. `names`
/// are those that the layers of tiledLayersOf() have there. Groups, which such a file lacks, go.
void takeRowsOf(Project& project, const std::shared_ptr<const TiledMap>& file,
                const QStringList& names);

/// Makes each layer that has edits, and that this version of the file lacks, a new layer. Returns
/// a sentence about it, or nothing.
QString detachStrayLayers(Project& project, const TiledBase& base,
                          const std::shared_ptr<const TiledMap>& file);

/// A sentence if the file has another size than the edits were made for. Tiled does not record on
/// which sides it added the cells.
QString doubtOfSize(const TiledBase& base, const TiledMap& file);

/// A sentence if relinking to that version of the file could misplace an edit, or undo one of the
/// file's.
QString conflictWith(const Project& project, const std::shared_ptr<const TiledMap>& file);

}  // namespace tilewave
