// How like its example a generator's map is.
#pragma once

#include <optional>

#include "core/document/generator.h"
#include "core/engine/examples/likeness.h"

namespace tilewave {

/// Measures those cells, or all if the region has no size. Gives nothing unless the map is made of
/// patches. Throws Cancelled.
std::optional<Likeness> likenessOf(const Generator& generator, const Region& cells, const Job& job);

}  // namespace tilewave
