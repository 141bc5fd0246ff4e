// A lattice's neighbours without division: one byte a cell says which edges it lies on.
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
        const bool wraps =
            wrap_[axisOf(direction)] && (cuts_.empty() || (cuts_[cell] >> way & 1) == 0);
        return wraps ? cell + across_[way] : none;
    }

private:
    std::vector<std::uint8_t> edges_;
    std::vector<std::uint8_t> cuts_;  // the edges that ignored cells make, which never wrap
    std::array<Cell, 6> inward_{};    // Steps are modulo 2^32, so adding one may go back.
    std::array<Cell, 6> across_{};
    Wrap wrap_;
};

}  // namespace tilewave
