#include "core/engine/grid/neighbour_table.h"

#include <algorithm>

namespace tilewave {

NeighbourTable::NeighbourTable(const Lattice& lattice, const std::vector<bool>& ignored)
    : edges_(lattice.extent.cellCount()), wrap_(lattice.wrap) {
    lattice.topology.isPlain() ? findEdges(lattice, ignored) : listNeighbours(lattice, ignored);
}

void NeighbourTable::listNeighbours(const Lattice& lattice, const std::vector<bool>& ignored) {
    const auto isIgnored = [&](Cell cell) { return !ignored.empty() && ignored[cell]; };
    std::ranges::fill(edges_, UINT8_MAX);
    listed_.resize(edges_.size());
    if (lattice.topology.kind == GridKind::Irregular) backs_.resize(edges_.size(), {});
    forEachPoint(lattice.extent, [&](Point point) {
        const Cell cell = lattice.extent.cellAt(point);
        listed_[cell].fill(none);
        for (const Direction side : lattice.sides()) {
            const std::optional<Link> link = lattice.linkOf(point, side);
            if (!backs_.empty()) backs_[cell][index(side)] = link ? link->back : opposite(side);
            if (link && !isIgnored(cell) && !isIgnored(lattice.extent.cellAt(link->cell)))
                listed_[cell][index(side)] = lattice.extent.cellAt(link->cell);
        }
    });
}

void NeighbourTable::findEdges(const Lattice& lattice, const std::vector<bool>& ignored) {
    Cell stride = 1;
    for (const Direction direction : cubeSides) {
        const std::size_t axis = axisOf(direction);
        const int last = lattice.extent[axis] - 1;
        const Cell step = isForward(direction) ? stride : 0 - stride;
        inward_[index(direction)] = step;
        across_[index(direction)] = 0 - step * last;

        Extent face = lattice.extent;
        face[axis] = 1;
        forEachPoint(face, [&](Point point) {
            point[axis] = isForward(direction) ? last : 0;
            edges_[lattice.extent.cellAt(point)] |= 1U << index(direction);
        });
        if (!isForward(direction)) stride *= lattice.extent[axis];
    }
    cuts_.resize(ignored.size());
    const auto cut = [this](Cell cell, Direction direction) {
        edges_[cell] |= 1U << index(direction);
        cuts_[cell] |= 1U << index(direction);
    };
    for (Cell cell = 0; cell < ignored.size(); ++cell) {
        if (!ignored[cell]) continue;
        for (const Direction direction : cubeSides) {
            if (const Cell next = (*this)(cell, direction); next != none)
                cut(next, opposite(direction));
            cut(cell, direction);
        }
    }
}

}  // namespace tilewave
