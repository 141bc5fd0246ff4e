// All the layers of a map lie on one grid. This brings one that is being added on to it.
#pragma once

#include "core/document/generator.h"

namespace tilewave {

/// The rules are read again for that grid, if they need to be and can be. Throws InputError if
/// the rules do not suit it.
void putOnGrid(Generator& generator, Topology grid);

}  // namespace tilewave
