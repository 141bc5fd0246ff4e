// The shapes of the tiles of a 3D .wfc file. Both functions throw InputError and Cancelled.
#pragma once

#include "core/io/solid/solid_art.h"
#include "core/io/sources/wfc_tiles.h"

namespace tilewave {

struct WfcCell {
    Place place;
    Bounds box;  // in the models' own coordinates
};

/// A tile's shape is the model at its path. Where there is none, a stand-in is made from its row
/// of the `table`, if there is one.
SolidSet readWfcSolids(const WfcCell& cell, const std::vector<WfcTile>& tiles,
                       const std::vector<WfcVariant>* table, ModelReader& reader);

/// Ids count from 0 in order of first appearance, over the sides in that order.
void readIdsOffSolids(const SolidSet& set, std::vector<WfcVariant>& variants,
                      const std::vector<Direction>& sides, const Job& job);

}  // namespace tilewave
