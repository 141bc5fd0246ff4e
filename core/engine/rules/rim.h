// Keeps an example's edges as the map's. The outside counts as one more tile, so a window that
// reaches past an edge must occur at that edge of an example. What is left of such a window is a
// strip of the outermost state, so this limits those states and needs no new ones.
#pragma once

#include "core/engine/rules/overlapping.h"

namespace tilewave {

/// `model` is what was learned from the examples under these options. A 3D example always keeps
/// its top and its bottom.
std::vector<RimPart> learnRim(const Model& model, const std::vector<Grid<TileId>>& examples,
                              const PatternOptions& options);

/// The part for a side of the map that has that state just outside it.
RimPart rimFacing(const RuleSet& rules, Direction side, StateId beyond);

/// Whether the window with that top left corner lies at the part's place on a map.
bool liesAt(const RimPart& part, Point corner, int window, const Lattice& map);

}  // namespace tilewave
