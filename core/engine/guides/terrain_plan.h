// Plans the landscape of a Wang set as a colour for each grid point. Each terrain takes the share
// that is wanted from the inside of its parent, where its own noise is highest, and is drawn to
// where pins, the border, the outline and the sketch have it.
#pragma once

#include "core/engine/guides/terrain_tree.h"
#include "core/engine/work/job.h"

namespace tilewave {

/// The lattice of a map's grid points, which has one more than its cells along an axis that does
/// not wrap.
Lattice gridPointsOf(const Settings& settings);

/// The model must have areas. Throws Cancelled.
Grid<Colour> planTerrains(const Model& model, const Settings& settings, const Job& job);

/// The colours at a cell's corners, in the order of their places in a WangId.
std::array<Colour, 4> cornersOf(Point cell, const Grid<Colour>& plan, const Lattice& points);

}  // namespace tilewave
