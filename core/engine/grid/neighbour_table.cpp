#include "core/engine/grid/neighbour_table.h"

namespace tilewave {

NeighbourTable::NeighbourTable(const Lattice& lattice, const std::vector<bool>& ignored)
    : edges_(lattice.extent.cellCount()), wrap_(lattice.wrap) {
    Cell stride = 1;
    for (const Direction direction : allDirections) {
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
        for (const Direction direction : allDirections) {
            if (const Cell next = (*this)(cell, direction); next != none)
                cut(next, opposite(direction));
            cut(cell, direction);
        }
    }
}

}  // namespace tilewave
