// Makes roads and other line features lead somewhere. One that stops in the open is led on to
// another or to the map's edge, or is given a destination from the example, or else is taken back
// to its last fork.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// The last stage of a district. It keeps the rules. Throws Cancelled.
void tieLooseEnds(District& district);

}  // namespace tilewave
