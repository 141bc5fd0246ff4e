// Works out from their pictures which way the tiles of a stamp lead. These throw InputError.
#pragma once

#include "core/document/layer_placer.h"
#include "core/document/stamp.h"

namespace tilewave {

/// A road leaves a tile by each side whose middle looks more like the tiles' centres than like
/// their corners. A shape that the stamp lacks is another turned, or else one with more sides.
void setRoadTiles(LayerPlacer& placer, const Stamp& stamp);

/// A stamp of one row is a bridge across, and of one column a bridge down. It is turned for the
/// other way until that has its own.
void setBridgeTiles(LayerPlacer& placer, const Stamp& stamp);

}  // namespace tilewave
