// Scatters pieces over a site. No copy is cut by the map's edge, or overlaps anything.
#pragma once

#include "core/engine/design/piece.h"
#include "core/engine/work/job.h"

namespace tilewave {

struct Scatter {
    std::vector<Piece> pieces{};
    int least = 8;  // copies
    int most = 12;
    int density =
        0;  // if above 0, the percentage of the suitable ground to cover, in place of those

    int apart = 2;    // any two cells of different copies are at least this far apart along x or y
    int cluster = 0;  // about how many copies stand together, or 0 to spread them all

    // Names as Site::distancesTo() takes them, or empty.
    std::string nearTo{};
    int within = 4;
    std::string farFrom{};
    int beyond = 4;

    bool operator==(const Scatter&) const = default;
};

/// By piece and by turns.
using TurnedPieces = std::vector<std::vector<Piece>>;
TurnedPieces turnsOf(const std::vector<Piece>& pieces, CellShape shape);

struct ScatterStart {
    std::vector<Copy> byHand{};  // which the site has already, and which count
    std::vector<Copy> before{};  // which stay as long as they still fit
    bool addsMore = true;
};

/// Returns the copies that are not by hand. Pieces with doors keep to the largest stretch of their
/// ground, so that roads can join them. Throws Cancelled.
std::vector<Copy> scatter(const Site& site, const Scatter& rule, std::uint64_t seed,
                          const ScatterStart& start, const Job& job);

}  // namespace tilewave
