#include "core/engine/patches/district.h"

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

std::vector<Point> District::faultyCells() const {
    std::vector<Point> faulty;
    forEachPoint(cells.extent, [&](Point inside) {
        if (collage.isFaulty(cells.origin + inside)) faulty.push_back(cells.origin + inside);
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
        const bool isExcused = own.isExcused;
        own = scrap;
        own.isExcused = isExcused;
    }
    prices.reprice();
}

}  // namespace tilewave
