// A lattice's neighbours without division. On a plain grid one byte a cell says which edges it lies
// on, and on any other each cell lists its neighbours.
#pragma once

#include <vector>

#include "core/engine/grid/lattice.h"

namespace tilewave {

class NeighbourTable {
public:
    static constexpr Cell none = ~Cell(0);

    /// Cells that are `ignored` have no neighbours, and are no cell's neighbour.
    explicit NeighbourTable(const Lattice& lattice, const std::vector<bool>& ignored = {});

    /// The cell beside `cell`, or `none`.
    Cell operator()(Cell cell, Direction direction) const {
        const std::size_t way = index(direction);
        if ((edges_[cell] >> way & 1) == 0) [[likely]]
            return cell + inward_[way];
        if (!listed_.empty()) return listed_[cell][way];
        const bool wraps =
            wrap_[axisOf(direction)] && (cuts_.empty() || (cuts_[cell] >> way & 1) == 0);
        return wraps ? cell + across_[way] : none;
    }

    /// The side by which that neighbour meets the cell.
    Direction back(Cell cell, Direction direction) const {
        return backs_.empty() ? opposite(direction) : backs_[cell][index(direction)];
    }

private:
    void findEdges(const Lattice& lattice, const std::vector<bool>& ignored);
    void listNeighbours(const Lattice& lattice, const std::vector<bool>& ignored);

    std::vector<std::uint8_t> edges_;
    std::vector<std::uint8_t> cuts_;  // the edges that ignored cells make, which never wrap
    std::array<Cell, directionCount>
        inward_{};  // Steps are modulo 2^32, so adding one may go back.
    std::array<Cell, directionCount> across_{};
    Wrap wrap_;
    std::vector<std::array<Cell, directionCount>> listed_;
    std::vector<std::array<Direction, directionCount>>
        backs_;  // empty unless the quads are irregular
};

}  // namespace tilewave
