// Rubs out what cannot be joined. Plain ground is put on the fault, and then on every neighbour
// that cannot stand beside it, so a river that ends nowhere goes from one end to the other.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// Uses the ground that changes the fewest cells, if that is at most `most`. Returns whether it
/// did.
bool eraseFault(District& district, Point fault, std::size_t most);

}  // namespace tilewave
