#include "core/engine/design/markers.h"

#include <climits>

#include "core/engine/random/random.h"

namespace tilewave {
namespace {

Grid<Passage> passagesOf(const Site& site, const Names& walkable) {
    const CellMask named = site.cellsOn(walkable);
    Grid<Passage> open(site.size());
    forEachPoint(site.size(), [&](Point cell) {
        using enum Occupant::Kind;
        const Occupant::Kind kind = site.occupantAt(cell).kind;
        const auto own = Passage(walkable.empty() ? site.grounds[site.groundAt.at(cell)].open
                                                  : named.at(cell) * openAllRound);
        open.at(cell) = kind == Solid ? 0 : kind == Road || own == openAllRound ? allSides : own;
    });
    return open;
}

class MarkerPlacer {
public:
    std::vector<Point> stranded;

    MarkerPlacer(const Site& site, const Markers& rule, const std::vector<Marker>& byHand,
                 const Job& job)
        : rule_(rule),
          byHand_(byHand),
          job_(job),
          size_(site.size()),
          grid_(site.grid),
          open_(passagesOf(site, rule.walkable)),
          isClear_(size_) {
        forEachPoint(size_, [&](Point cell) {
            isClear_.at(cell) =
                std::uint8_t(site.isFree(cell) &&
                             std::ranges::all_of(sidesOf(grid_.shape()), [&](Direction side) {
                                 return canWalk(cell, side);
                             }));
        });
        const Regions regions(
            site, [&](Point cell) { return open_.at(cell) != 0; },
            [&](Point cell, Direction side) { return canWalk(cell, side); });
        std::uint32_t region = regions.largest;
        const auto regionOf = [&](const Marker& marker) {
            return size_.contains(marker.at) ? regions.numbers.at(marker.at) : 0;
        };
        for (const Marker& marker : byHand)
            if (marker.kind == 0 && regionOf(marker) != 0) region = regionOf(marker);
        for (const Marker& marker : byHand)
            if (size_.contains(marker.at) && (region == 0 || regionOf(marker) != region))
                stranded.push_back(marker.at);
        for (const MarkerKind& kind : rule.kinds) {
            const CellMask ground = site.cellsOn(kind.on);
            const Grid<int> distances =
                kind.nearTo.empty() ? Grid<int>(size_) : site.distancesTo(kind.nearTo);
            std::vector<Cell>& cells = places_.emplace_back();
            for (Cell cell = 0; cell < size_.cellCount() && region != 0; ++cell)
                if (regions.numbers[cell] == region && (kind.on.empty() || ground[cell] != 0) &&
                    distances[cell] <= markerReach &&
                    site.occupantAt(size_.pointOf(cell)).kind != Occupant::Kind::Passable)
                    cells.push_back(cell);
        }
    }

    /// With `goesFar`, each is put as far from the others as it can be, which leaves the most room.
    std::vector<Marker> place(std::uint64_t seed, const std::vector<Marker>& before, bool goesFar) {
        walks_ = Grid<int>(size_, INT_MAX);
        for (const Marker& marker : byHand_) walkFrom(marker.at);
        std::vector<Marker> placed;
        for (int kind = 0; kind < std::ssize(rule_.kinds); ++kind) {
            auto count = std::ranges::count(byHand_, kind, &Marker::kind);
            const auto add = [&](Point cell) {
                walkFrom(placed.emplace_back(Marker{kind, cell}).at);
                ++count;
            };
            for (const Marker& old : before)
                if (old.kind == kind && count < rule_.kinds[kind].count && mayStay(old))
                    add(old.at);
            while (count < rule_.kinds[kind].count) {
                const std::optional<Cell> cell =
                    bestPlaceFor(kind, hashOf(seed, placed.size()), goesFar);
                if (!cell) break;
                add(size_.pointOf(*cell));
            }
        }
        return placed;
    }

private:
    bool canWalk(Point cell, Direction side) const {
        const Point next = grid_.linkOf(cell, side).cell;
        return size_.contains(next) && (open_.at(cell) & bitOf(side)) != 0 &&
               (open_.at(next) & bitOf(opposite(side))) != 0;
    }

    bool isFarEnough(int kind, Cell cell) const {
        return walks_[cell] >= std::max(1, rule_.kinds[kind].walk);
    }

    bool mayStay(const Marker& old) const {
        return size_.contains(old.at) &&
               std::ranges::binary_search(places_[old.kind], size_.cellAt(old.at)) &&
               isFarEnough(old.kind, size_.cellAt(old.at));
    }

    std::optional<Cell> bestPlaceFor(int kind, std::uint64_t seed, bool goesFar) const {
        job_.checkpoint();
        std::optional<std::tuple<int, std::uint64_t, Cell>> best;
        for (const Cell cell : places_[kind])
            if (const std::tuple rank(goesFar ? walks_[cell] : int(isClear_[cell]),
                                      hashOf(seed, cell), cell);
                isFarEnough(kind, cell) && (!best || rank > *best))
                best = rank;
        return best ? std::optional(std::get<Cell>(*best)) : std::nullopt;
    }

    /// Lowers the walks to those from one more marker.
    void walkFrom(Point start) {
        if (!size_.contains(start)) return;
        walks_.at(start) = 0;
        std::vector<Point> cells = {start};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const Direction side : sidesOf(grid_.shape())) {
                const Point next = grid_.linkOf(cells[i], side).cell;
                if (!canWalk(cells[i], side) || walks_.at(next) <= walks_.at(cells[i]) + 1)
                    continue;
                walks_.at(next) = walks_.at(cells[i]) + 1;
                cells.push_back(next);
            }
        }
    }

    const Markers& rule_;
    const std::vector<Marker>& byHand_;
    const Job& job_;
    Extent size_;
    Topology grid_;
    Grid<Passage> open_;
    CellMask isClear_;                       // off the roads and open all round, which is preferred
    std::vector<std::vector<Cell>> places_;  // by kind: where it may stand, in rising order
    Grid<int> walks_;                        // the steps to the nearest marker
};

}  // namespace

PlacedMarkers placeMarkers(const Site& site, const Markers& rule, std::uint64_t seed,
                           const std::vector<Marker>& byHand, const std::vector<Marker>& before,
                           const Job& job) {
    constexpr int mostTries = 24;
    std::size_t wanted = 0;
    for (int kind = 0; kind < std::ssize(rule.kinds); ++kind)
        wanted += std::max<std::ptrdiff_t>(
            0, rule.kinds[kind].count - std::ranges::count(byHand, kind, &Marker::kind));
    MarkerPlacer placer(site, rule, byHand, job);
    std::vector<Marker> best = placer.place(seed, before, false);
    for (int tries = 1; tries < mostTries && best.size() < wanted; ++tries)
        if (std::vector<Marker> placed = placer.place(hashOf(seed, tries), {}, tries % 2 == 0);
            placed.size() > best.size())
            best = std::move(placed);
    return {best, placer.stranded};
}

}  // namespace tilewave
