// A small map that wraps both ways, and so tiles the plane legally. Modifying in blocks starts from
// it.
#pragma once

#include "core/engine/grid/box.h"
#include "core/engine/solver/problem.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// No longer side is tried.
inline constexpr int longestTilingSide = 16;

/// It is made of what the guide or the rules make most of, if it can be, since a rare tile would
/// leave its mark round every block, and of tiles that leave room for others. It fits a whole
/// number of times along any axis of the problem that wraps, and in 3D its floors have the limits
/// of the middle cell's.  Throws Cancelled.
std::optional<Grid<StateId>> startingTiling(const Problem& problem, const Job& job);

/// A box of the plane that the tiling fills.
Grid<StateId> repeatedOver(const Box& box, const Grid<StateId>& tiling);

}  // namespace tilewave
