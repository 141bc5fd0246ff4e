// Allowing and forbidding pairs of tiles.
#pragma once

#include "core/document/edits.h"

namespace tilewave {

/// The generator's edits, with the pair allowed or forbidden. In a kit that applies to every turn
/// of the pair.
RuleEdits editsWithPair(const Generator& generator, StateId first, Direction side, StateId second,
                        bool allowed);

/// The generator's edits, and one more: `second` may not stand on that side of `first`. Under
/// patterns, those that show the pair get no weight.
RuleEdits editsForbidding(const Generator& generator, TileId first, Direction side, TileId second);

/// Forbids the two tiles that meet on that side of the cell to meet so again, and mends the map
/// wherever they do. A drawn map is mended only there and beside the `edited` cells.
Reworked forbidSeam(Generator generator, Point cell, Direction side, const Region& edited,
                    Job& job);

}  // namespace tilewave
