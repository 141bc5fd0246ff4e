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

/// Looks at about `tries` patches, and fits the likeliest `count` of them to the place. Returns
/// those that gain anything, the best first.
std::vector<Fitting> bestFittings(District& district, const Box& core, int margin, int tries,
                                  std::size_t count);

/// Lays the first of bestFittings(), if there is one.
void layBestPatch(District& district, const Box& core, int margin, int tries, std::size_t count);

}  // namespace tilewave
