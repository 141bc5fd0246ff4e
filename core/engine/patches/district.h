// The part of a collage that one thread works on at a time. Each district has the example's mix by
// itself, so a large map is even, and the time grows only with the area.
#pragma once

#include <functional>
#include <optional>

#include "core/engine/grid/box.h"
#include "core/engine/patches/collage.h"
#include "core/engine/patches/min_cut.h"
#include "core/engine/patches/mix_prices.h"

namespace tilewave {

/// Cells and their new scraps. Points here may lie past an edge that wraps.
using ScrapChanges = std::vector<std::pair<Cell, Scrap>>;

inline Box boxAround(Point centre, int radius) {
    return {centre - Point{radius, radius}, {2 * radius + 1, 2 * radius + 1}};
}

inline Box withMargin(const Box& box, int margin) {
    return {box.origin - Point{margin, margin},
            {box.extent.width + 2 * margin, box.extent.height + 2 * margin}};
}

inline bool isInside(Point point, const Box& box) {
    return box.extent.contains(point - box.origin);
}

inline Point centreOf(const Box& box) {
    return box.origin + Point{box.extent.width / 2, box.extent.height / 2};
}

/// The smallest box that holds the box and the point.
Box including(Box box, Point point);

class District {
public:
    /// Work starts from the cells of `own`, and changes none further than `reach` from them. The
    /// references must outlive this.
    District(Collage& whole, const WantedMix& wanted, const Box& own, int reach, std::uint64_t seed,
             const Job& work);

    Collage& collage;
    const Job& job;
    const Box cells;
    MixPrices prices;
    Random random;
    MinCut cut;

    /// What a broken rule costs. While `isStrict`, no change may break one.
    int brokenCost = 300;
    bool isStrict = false;

    /// Patches that were tried and cells that the solver chose, which count against a budget.
    std::uint64_t choices = 0;
    std::uint64_t repairs = 0;

    /// The part of the box that may change. It never goes all the way round a wrapped map.
    Box clipped(Box box) const;

    bool reaches(Point point) const { return isInside(point, reach_); }

    int below(int bound) { return int(random.below(std::max(1, bound))); }
    Point anyCell();
    std::vector<Point> faultsIn(const Box& box) const;
    std::vector<Point> faultyCells() const { return faultsIn(cells); }

    /// What the changes would add to the cost of the mix.
    int mixCostOf(const ScrapChanges& changes);

    void apply(const ScrapChanges& changes);

    /// Runs `work`, and takes back all that it applied. Returns those changes if it returned true.
    std::optional<ScrapChanges> attempt(const std::function<bool()>& work);
    /// During an attempt: the cells that it has changed and that are faulty, or due and still
    /// empty.
    std::vector<Point> faultsMade(const Box& due = {{}, {0, 0}}) const;

private:
    Box reach_;
    std::optional<ScrapChanges> replaced_;  // during an attempt
};

}  // namespace tilewave
