// A map's tilesets, and the layers that are drawn by hand from them. These throw InputError.
#pragma once

#include "core/document/layer_edits.h"

namespace tilewave {

/// A map of one empty layer, with no rules.
Project newTiledMap(Extent size, const Scene& grid, const std::shared_ptr<const Tileset>& tileset);

/// Links a project that has no Tiled map to a blank one, so that it can have tilesets and objects.
TiledLink& requireTiledLink(Project& project);

/// These add an empty layer as addLayer() does, and return it.
LayerId addTileLayer(Project& project, const LayerStyle& style, LayerId above = LayerId::None);
LayerId addObjectLayer(Project& project, const QString& name, LayerId above = LayerId::None);

/// Also adds a tile layer if the map has none that could use the tileset.
void addTileset(Project& project, const std::shared_ptr<const Tileset>& tileset);

/// Empties the cells and removes the objects that use the tileset, and drops the rules that do.
/// It is refused if one of those is in a locked layer.
Edited withoutTileset(Project project, Gid first);

/// Gives each of the tiles the properties that `change` makes of its own.
void changeTileProperties(Project& project, const std::vector<Gid>& tiles,
                          const std::function<void(Properties&)>& change);

}  // namespace tilewave
