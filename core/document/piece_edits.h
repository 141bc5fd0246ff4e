// Turns stamps into the pieces of a scatter, and back. These throw InputError.
#pragma once

#include "core/document/layer_placer.h"
#include "core/document/stamp.h"

namespace tilewave {

/// The stamp of those cells, with the objects whose middles are among them. Their positions are
/// from its corner.
Stamp stampWithObjects(const Project& project, const std::vector<LayerId>& layers,
                       const Region& cells);

/// The piece that the stamp's gids and objects make, which is added to the scatter. The stamp's
/// parts are its layers in order.
Piece& addPiece(LayerPlacer& placer, const Stamp& stamp, const std::string& name);

/// What a new piece of the layer stands on: what its first does, or the commonest walkable terrain.
Names usualGroundOf(const Project& project, LayerId id, const Scatter& rule);

/// As addPiece(), for the placer of a layer. The map gains any layers that the piece needs.
Piece& addPieceTo(Project& project, LayerId id, LayerPlacer& placer, const Stamp& stamp,
                  const std::string& name);

/// The stamp that puts one of the layer's pieces down by hand.
Stamp stampOfPiece(const Project& project, LayerId id, const Piece& piece);

/// The cells, and all of every copy of the layer's pieces that has any of them.
Region withWholePieces(Project project, LayerId id, Region cells);

void removePiece(LayerPlacer& placer, std::size_t position);

/// The number that one of the stamp's gids has among the placer's tiles.
PlacedTile placedTileOf(Gid gid, const Stamp& stamp, LayerPlacer& placer);

}  // namespace tilewave
