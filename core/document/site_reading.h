// A map's layers as the ground that placers see.
#pragma once

#include "core/document/project.h"
#include "core/engine/design/site.h"

namespace tilewave {

/// By tile of the source's model.
std::vector<Ground> groundsOf(const Source& source);

/// Lays a tile layer over the site's ground, wherever it has a tile. One that is named for
/// collision only blocks those cells. `corner` is where the site lies in the map.
void addGround(Site& site, const Project& project, const Layer& layer, Point corner = {});

/// The names that a placer can ask for.
struct SiteNames {
    Names grounds;   // terrains, or the tiles of a layer that has none
    Names walkable;  // those of them that can be walked on, the commonest first
    Names layers;    // of the placers beneath
    Names pieces;    // of those placers
};

/// Of the layers beneath that one, or of all if it is None.
SiteNames namesBeneath(const Project& project, LayerId id);

}  // namespace tilewave
