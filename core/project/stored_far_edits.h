// A layer's FarEdits in a project file. Gids and objects are stored with the Tiled map, since they
// name its tilesets, and all else with the layer.
#pragma once

#include "core/document/project.h"
#include "core/files/json_field.h"
#include "core/files/json_text.h"
#include "core/project/stored_tilesets.h"

namespace tilewave {

JsonMembers storedFarEditsOf(const Layer& layer);
/// Throws InputError.
void readStoredFarEdits(const JsonField& object, Layer& layer);

JsonMembers storedFarTilesOf(const Layer& layer, TilesetWriter& tilesets);
/// Throws InputError.
void readStoredFarTiles(const JsonField& object, Layer& layer, const TiledLink& link,
                        TilesetReader& tilesets);

}  // namespace tilewave
