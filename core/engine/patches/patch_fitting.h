// Cuts a patch to the shape that lowers a collage's cost the most. The cut finds its way round
// things, and through places where the patch and the map agree, so it follows no grid.
#pragma once

#include "core/engine/patches/patch_search.h"

namespace tilewave {

struct Fitting {
    ScrapChanges changes;
    int gain = 0;  // by how much they lower the cost
};

/// The patch may change `core`, the cells within `margin` of it, and more if one of its things
/// needs the room. Only empty cells of `core` count as missing.
Fitting fitPatch(District& district, const Patch& patch, const Box& core, int margin);

/// Fits the likeliest patches to the place, and lays the best if it gains anything. Returns whether
/// it did.
bool layBestPatch(District& district, const Box& core, int margin, int tries, std::size_t fittings);

}  // namespace tilewave
