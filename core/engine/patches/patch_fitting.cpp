#include "core/engine/patches/patch_fitting.h"

namespace tilewave {
namespace {

constexpr std::array forwardSides = {Direction::East, Direction::South};

/// A box of the collage in which patches are tried, inside a frame of cells that stay as they are.
class Fitter {
public:
    Fitter(District& district, const Box& box, const Box& core)
        : district_(district),
          collage_(district.collage),
          box_(box),
          framed_(withMargin(box, 1)),
          spots_(framed_.extent),
          width_(framed_.extent.width) {
        const int broken = district.brokenCost;
        forEachPoint(framed_.extent, [&](Point inside) {
            Spot& spot = spots_.at(inside);
            spot.point = framed_.origin + inside;
            spot.old = collage_.at(spot.point);
            spot.isFree = isInside(spot.point, box) && !spot.old.isHeld;
            if (!spot.isFree) return;
            spot.cell = collage_.cellAt(spot.point);
            spot.isWanted = spot.old.hasState() || isInside(spot.point, core);
            spot.oldCost = spot.old.hasState() ? costOf(spot, spot.old, broken) : broken;
        });
        forEachSeam([&](Spot& a, Direction side, const Spot& b) {
            if (a.isFree || b.isFree)
                a.oldSeams[axisOf(side)] = collage_.seamCost(a.old, side, b.old, broken);
        });
    }

    const Box& box() const { return box_; }

    Fitting fit(const Patch& patch) {
        const int broken = district_.isStrict ? forbidden : district_.brokenCost;
        MinCut& cut = district_.cut;
        cut.reset(framed_.extent);
        for (Spot& spot : spots_.values()) {
            spot.mayChange = false;
            if (!spot.isFree) continue;
            spot.laid = patch.scrapAt(collage_, spot.point, spot.cell);
            if (!spot.laid.hasState()) continue;
            const int cost = costOf(spot, spot.laid, broken);
            spot.mayChange = cost < forbidden;
            spot.gain = spot.isWanted ? spot.oldCost - cost : -1 - (cost - spot.laid.cost);
            if (spot.mayChange) cut.addGain(numberOf(spot), spot.gain + priceGainOf(spot));
        }
        forEachSeam([&](Spot& a, Direction side, const Spot& b) { link(a, side, b, broken); });
        cut.solve();
        return chosen();
    }

private:
    struct Spot {
        Point point;
        Cell cell = 0;
        Scrap old;
        Scrap laid;
        bool isFree = false;
        bool isWanted = false;  // if not, it is empty and may stay so for nothing
        bool mayChange = false;
        int oldCost = 0;
        int gain = 0;
        std::array<int, 2> oldSeams{};  // to the east and to the south

        /// For those seams, what they would cost if this cell changed, if the other did, or both.
        std::array<std::array<int, 3>, 2> seams{};
    };

    Cell numberOf(const Spot& spot) const { return Cell(&spot - spots_.values().data()); }

    int costOf(const Spot& spot, const Scrap& scrap, int broken) const {
        return scrap.cost + (collage_.admits(spot.cell, scrap.state) ? 0 : 2 * broken);
    }

    int priceGainOf(const Spot& spot) const {
        const MixPrices& prices = district_.prices;
        return spot.isWanted ? prices.priceOf(spot.old.state) - prices.priceOf(spot.laid.state) : 0;
    }

    template <typename Visit>
    void forEachSeam(const Visit& visit) {
        for (Cell cell = 0; cell + width_ < spots_.values().size(); ++cell)
            for (const Direction side : forwardSides)
                visit(spots_[cell], side, spots_[cell + strideOf(side, width_)]);
    }

    /// A cut can pay only where one cell changes and the other does not, so what the old seam costs
    /// is shared out between its cells as a gain.
    void link(Spot& a, Direction side, const Spot& b, int broken) {
        if (!a.mayChange && !b.mayChange) return;
        MinCut& cut = district_.cut;
        const int old = a.oldSeams[axisOf(side)];
        auto& [first, second, both] = a.seams[axisOf(side)];
        if (a.mayChange) first = collage_.seamCost(a.laid, side, b.old, broken);
        if (b.mayChange) second = collage_.seamCost(a.old, side, b.laid, broken);
        if (!b.mayChange) return cut.addGain(numberOf(a), old - first);
        if (!a.mayChange) return cut.addGain(numberOf(b), old - second);
        both = collage_.seamCost(a.laid, side, b.laid, broken);
        int share = (old - both) / 2;
        if (old - first <= second - both) share = std::clamp(share, old - first, second - both);
        cut.addGain(numberOf(a), share);
        cut.addGain(numberOf(b), old - both - share);
        cut.setCost(numberOf(a), side, std::max(0, first - old + share));
        cut.setCost(numberOf(b), opposite(side), std::max(0, second - both - share));
    }

    /// The cut's costs are in places too high, and its prices those from before the change, so the
    /// gain is worked out afresh.
    Fitting chosen() {
        const MinCut& cut = district_.cut;
        Fitting fitting;
        std::int64_t gain = 0;
        for (const Spot& spot : spots_.values()) {
            if (!cut.isChosen(numberOf(spot))) continue;
            fitting.changes.emplace_back(spot.cell, spot.laid);
            gain += spot.gain;
        }
        if (fitting.changes.empty()) return fitting;
        forEachSeam([&](const Spot& a, Direction side, const Spot& b) {
            const int which = int(cut.isChosen(numberOf(a))) + 2 * int(cut.isChosen(numberOf(b)));
            if (which != 0) gain += a.oldSeams[axisOf(side)] - a.seams[axisOf(side)][which - 1];
        });
        fitting.gain =
            int(std::max<std::int64_t>(-forbidden, gain - district_.mixCostOf(fitting.changes)));
        return fitting;
    }

    District& district_;
    const Collage& collage_;
    Box box_;
    Box framed_;
    Grid<Spot> spots_;
    int width_;
};

/// The box with room for the things that the patch would bring into `core`, or take out of it.
Box withRoomFor(const District& district, const Patch& patch, const Box& core, Box box) {
    const Atlas& atlas = district.collage.atlas;
    const auto follow = [&](Point point, Cell origin) {
        for (const Direction side : squareSides) {
            Point end = point;
            for (Cell at = origin; (atlas.bonds[at] >> index(side) & 1U) != 0;
                 at += atlas.strideTo(side))
                end = end + stepTowards(side);
            box = including(including(box, end - Point{2, 2}), end + Point{2, 2});
        }
    };
    forEachPoint({(core.extent.width + 1) / 2, (core.extent.height + 1) / 2}, [&](Point half) {
        const Point point = core.origin + half + half;
        if (const Cell old = district.collage.at(point).origin; atlas.bonds[old] != 0)
            follow(point, old);
        if (atlas.stateAt(point + patch.shift) == StateId::None) return;
        const Cell origin = atlas.states.extent().cellAt(point + patch.shift);
        if (atlas.bonds[origin] != 0 &&
            district.collage.request.bias[origin] != PatchRequest::bannedOrigin)
            follow(point, origin);
    });
    return district.clipped(box);
}

}  // namespace

Fitting fitPatch(District& district, const Patch& patch, const Box& core, int margin) {
    ++district.choices;
    return Fitter(district, withRoomFor(district, patch, core, withMargin(core, margin)), core)
        .fit(patch);
}

std::vector<Fitting> bestFittings(District& district, const Box& core, int margin, int tries,
                                  std::size_t count) {
    district.job.checkpoint();
    std::vector<Fitting> best;
    std::optional<Fitter> fitter;
    for (const Patch& patch : PatchSearch(district, core).best(tries, count)) {
        const Box box = withRoomFor(district, patch, core, withMargin(core, margin));
        if (!fitter || fitter->box().origin != box.origin || fitter->box().extent != box.extent)
            fitter.emplace(district, box, core);
        if (Fitting fitting = fitter->fit(patch); fitting.gain > 0)
            best.push_back(std::move(fitting));
    }
    ++district.choices;
    std::ranges::stable_sort(best, std::greater(), &Fitting::gain);
    return best;
}

void layBestPatch(District& district, const Box& core, int margin, int tries, std::size_t count) {
    const std::vector<Fitting> fittings = bestFittings(district, core, margin, tries, count);
    if (!fittings.empty()) district.apply(fittings.front().changes);
}

}  // namespace tilewave
