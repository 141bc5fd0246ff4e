// A small level with things of several tiles, for tests of patches.
#pragma once

#include "core/document/project.h"
#include "tests/support/scratch.h"

namespace tilewave::test {

/// The things, by where they are in the sheet.
inline constexpr QRect villageHouse(0, 1, 3, 3);
inline constexpr QRect villageTree(6, 0, 2, 2);
inline constexpr QRect villageWell(6, 2, 2, 2);
inline constexpr Extent villageSize{32, 24};

/// Writes village.png and village.tmx, and returns the map's path. It has grass and ponds as
/// "Ground"; four houses, a well at (14, 11) and trees as "Things"; a hidden "Collision" under
/// those; and an object at pixel (40, 24).
QString villageMap(const Scratch& files);

/// How many whole copies of the thing the layer has, or -1 if it has a piece of a broken one.
int copiesOf(const QRect& thing, const GidCells& cells);

}  // namespace tilewave::test
