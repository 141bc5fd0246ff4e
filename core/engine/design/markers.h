// Places markers, such as a start, an exit and treasure, where each can be walked to from the
// others.
#pragma once

#include "core/engine/design/site.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct MarkerKind {
    std::string name{};
    int count = 1;
    int walk = 0;  // the fewest steps from any marker that was placed before it
    Names on{};    // the grounds that it may stand on; empty for any that can be walked on

    std::string nearTo{};  // as Site::distancesTo() takes it, or empty
    int tile = 0;          // its picture, as a PlacedTile's number

    bool operator==(const MarkerKind&) const = default;
};

/// The most steps from a marker to what it is to be near.
inline constexpr int markerReach = 3;

struct Markers {
    std::vector<MarkerKind> kinds{};  // in the order in which they are placed
    Names walkable{};  // the grounds that can be walked on; empty for what their tiles say

    bool operator==(const Markers&) const = default;
};

struct Marker {
    int kind = 0;
    Point at{};

    bool operator==(const Marker&) const = default;
};

struct PlacedMarkers {
    std::vector<Marker> markers;  // that are not by hand, which may be too few
    std::vector<Point> stranded;  // those by hand that cannot be walked to
};

/// They stand in the largest walkable region, or in that of a marker of the first kind that is by
/// hand. Those of `before` stay if they still may. Throws Cancelled.
PlacedMarkers placeMarkers(const Site& site, const Markers& rule, std::uint64_t seed,
                           const std::vector<Marker>& byHand, const std::vector<Marker>& before,
                           const Job& job);

}  // namespace tilewave
