// Lays a network of roads, or of rivers, over a site: between given places, and to the doors of
// pieces.
#pragma once

#include "core/engine/design/piece.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Route {
    Point from{};
    Point to{};

    bool operator==(const Route&) const = default;
};

inline constexpr int longestBridge = 12;

struct Roads {
    /// By the Passage of the sides that the road leaves by.
    std::array<PlacedTile, 16> tiles{};
    /// By axis: a bridge's start, middle and end, or one tile for all, or none.
    std::array<std::vector<PlacedTile>, 2> bridges{};

    Names on{};    // see Ground::isAmong()
    Names over{};  // the terrains, and the layers of rivers, that bridges cross

    std::vector<Route> routes{};
    bool joinsDoors = true;
    std::string doorsOf{};  // a layer, or empty for all the doors that no river runs from

    /// If this names a terrain, it is a river: each door is led there and not to the others, and it
    /// cannot be walked on.
    std::string flowsTo{};
    int winding = 50;  // from 0, as straight as can be, to 100

    bool operator==(const Roads&) const = default;
};

struct RoadCell {
    Point at{};
    int sides = 0;  // a Passage
    bool isBridge = false;

    bool operator==(const RoadCell&) const = default;
};

struct RoadNetwork {
    std::vector<RoadCell> cells{};  // in reading order
    std::vector<Point> ends{};      // the places that it was laid for
    std::vector<Point> unjoined{};  // ends of routes, and doors, that no way was found to

    bool operator==(const RoadNetwork&) const = default;
};

/// It keeps `before` if that still serves, and otherwise follows it wherever it can. Throws
/// Cancelled.
RoadNetwork layRoads(const Site& site, const Roads& rule, std::uint64_t seed,
                     const RoadNetwork& before, const Job& job);

std::vector<PlacedTile> tilesOf(const Roads& rule, const RoadNetwork& network,
                                const Topology& grid);

}  // namespace tilewave
