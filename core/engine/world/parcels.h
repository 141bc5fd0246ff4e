// Placers in an endless world. It is cut into square parcels, and each is furnished as a map of
// its own, so what stands in a place does not depend on the window.
#pragma once

#include "core/engine/design/placer.h"
#include "core/engine/grid/box.h"

namespace tilewave {

inline constexpr int parcelSide = 64;

/// The whole parcels that a window has any part of.
Box parcelsUnder(const Box& window);

/// Adds to a parcel's site the ground that lies beneath a placer. It is called for each placer in
/// turn. `corner` is the site's, counted from that of parcelsUnder().
using AddGround = std::function<void(Site& site, Point corner, std::size_t placer)>;

/// What each placer puts in the window, counted from its corner. A piece may lie partly outside.
/// Hand work and routes play no part, and there is no shortfall. `grid` is the window's. Throws
/// Cancelled.
std::vector<PlacerResult> placeInParcels(const Box& window, const Topology& grid,
                                         std::vector<Placer> placers, std::uint64_t seed,
                                         const AddGround& addGround, const Job& job);

}  // namespace tilewave
