// Edits that are about a generator's goals and big tiles.
#pragma once

#include "core/document/edits.h"

namespace tilewave {

/// Changes the map here and there until it meets its goals again. Pins and painted terrain stay.
/// Throws Cancelled and InputError.
Reworked repairGoals(Generator generator, Job& job);

/// Makes the tiles in the cells one big tile, or takes apart the big tiles that they are in
/// already.
Reworked toggleBigTile(Generator generator, const Region& cells);

}  // namespace tilewave
