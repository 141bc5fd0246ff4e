#include "core/engine/patches/district.h"

#include <algorithm>
#include <utility>

namespace tilewave {
namespace {

std::size_t freeCellsIn(const Collage& collage, const Box& box) {
    std::size_t count = 0;
    box.forEachCell(collage.lattice,
                    [&](Cell cell) { count += int(!collage.scraps[cell].isHeld); });
    return count;
}

}  // namespace

Box including(Box box, Point point) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int end = std::max(box.origin[axis] + box.extent[axis], point[axis] + 1);
        box.origin[axis] = std::min(box.origin[axis], point[axis]);
        box.extent[axis] = end - box.origin[axis];
    }
    return box;
}

District::District(Collage& whole, const WantedMix& wanted, const Box& own, int reach,
                   std::uint64_t seed, const Job& work)
    : collage(whole),
      job(work),
      cells(own),
      prices(wanted, freeCellsIn(whole, own)),
      random(seed),
      reach_(withMargin(own, reach)) {
    own.forEachCell(collage.lattice, [&](Cell cell) {
        if (!collage.scraps[cell].isHeld) prices.change(StateId::None, collage.scraps[cell].state);
    });
    prices.reprice();
}

Box District::clipped(Box box) const {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int length = collage.lattice.extent[axis];
        int first = std::max(box.origin[axis], reach_.origin[axis]);
        int end = std::min(box.origin[axis] + box.extent[axis],
                           reach_.origin[axis] + reach_.extent[axis]);
        if (!collage.lattice.wrap[axis]) {
            first = std::max(first, 0);
            end = std::min(end, length);
        } else if (end - first >= length) {
            first += (end - first - length + 1) / 2;
            end = first + length - 1;
        }
        box.origin[axis] = first;
        box.extent[axis] = std::max(0, end - first);
    }
    return box;
}

Point District::anyCell() {
    const int x = below(cells.extent.width);
    const int y = below(cells.extent.height);
    return cells.origin + Point{x, y};
}

std::vector<Point> District::faultsIn(const Box& box) const {
    std::vector<Point> faulty;
    forEachPoint(box.extent, [&](Point inside) {
        if (collage.isFaulty(box.origin + inside)) faulty.push_back(box.origin + inside);
    });
    return faulty;
}

int District::mixCostOf(const ScrapChanges& changes) {
    int cost = 0;
    for (const auto& [cell, scrap] : changes)
        cost += prices.change(collage.scraps[cell].state, scrap.state);
    for (const auto& [cell, scrap] : changes)
        prices.change(scrap.state, collage.scraps[cell].state);
    return cost;
}

void District::apply(const ScrapChanges& changes) {
    for (const auto& [cell, scrap] : changes) {
        Scrap& own = collage.scraps[cell];
        prices.change(own.state, scrap.state);
        const Scrap old = std::exchange(own, scrap);
        own.isExcused = old.isExcused;
        own.isDue = old.isDue;
        if (replaced_) replaced_->emplace_back(cell, old);
    }
    prices.reprice();
}

std::optional<ScrapChanges> District::attempt(const std::function<bool()>& work) {
    replaced_.emplace();
    const bool hasWorked = work();
    ScrapChanges old = std::move(*replaced_);
    replaced_.reset();
    ScrapChanges made = old;
    for (auto& [cell, scrap] : made) scrap = collage.scraps[cell];
    std::ranges::reverse(old);
    apply(old);
    return hasWorked ? std::optional(std::move(made)) : std::nullopt;
}

std::vector<Point> District::faultsMade(const Box& due) const {
    std::vector<Point> faults = faultsIn(due);
    std::erase_if(faults, [&](Point point) { return collage.at(point).hasState(); });
    for (const auto& [cell, old] : *replaced_)
        if (const Point point = collage.lattice.extent.pointOf(cell); collage.isFaulty(point))
            faults.push_back(point);
    return faults;
}

}  // namespace tilewave
