// Finds an example's things. A thing is a group of joined pictures that is compact and varied,
// which tells it from a shore, a fence or a field. A group that is no thing may hold some, as when
// a house touches a fence, so its weakest joints are cut and its parts are looked at in turn.
#pragma once

#include "core/engine/examples/thing.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The longest side that a thing can have, in cells.
inline constexpr int largestThing = 72;

/// The things are in order of size, the largest first. `cells` are Example::cells. Throws
/// Cancelled.
std::vector<Thing> findThings(const ExampleData& data, const Grid<TileId>& cells, const Job& job);

}  // namespace tilewave
