// Building by shape: the user says which cells are storeys, open or water, and the solver picks the
// modules.
#pragma once

#include "core/engine/edit/rework.h"

namespace tilewave {

/// The shape that the map has now.
ChunkedGrid<Mass> massingOf(const Model& model, const TileCells& map);

/// Tries other modules for the houses at and beside the touched cells of a legal map. It keeps
/// those that join the most faces and change the least, so that storeys side by side become one
/// house. Throws Cancelled.
TileCells withHousesJoined(const Model& model, const Settings& settings, const TileCells& map,
                           const Region& touched, Job& job);

}  // namespace tilewave
