#include "core/engine/grid/distance.h"

#include <climits>

#include "core/engine/grid/neighbour_table.h"

namespace tilewave {

Grid<int> distancesFrom(const Lattice& lattice, const std::function<bool(Point)>& isSource) {
    Grid<int> distances(lattice.extent, INT_MAX);
    std::vector<Cell> queue;
    forEachPoint(lattice.extent, [&](Point point) {
        if (!isSource(point)) return;
        distances.at(point) = 0;
        queue.push_back(lattice.extent.cellAt(point));
    });
    const NeighbourTable neighbours(lattice);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Direction direction : lattice.sides()) {
            const Cell next = neighbours(queue[head], direction);
            if (next == NeighbourTable::none || distances[next] != INT_MAX) continue;
            distances[next] = distances[queue[head]] + 1;
            queue.push_back(next);
        }
    }
    return distances;
}

}  // namespace tilewave
