// Sorts swatches into a few kinds that look alike, by k-means in integers.
#pragma once

#include <vector>

#include "core/engine/examples/swatch.h"

namespace tilewave {

/// The mean swatch of each kind: at most `most`, and fewer if the rest would be nearer than
/// `leastApart` to one of them. `counts` says how common each swatch is.
std::vector<Swatch> clustersOf(const std::vector<Swatch>& swatches,
                               const std::vector<std::size_t>& counts, std::size_t most,
                               int leastApart);

/// The position of the nearest of the kinds, of which there is at least one.
std::size_t nearestOf(const std::vector<Swatch>& kinds, const Swatch& swatch);

}  // namespace tilewave
