// Draws one of a cell's states by weight, guide and coherence, with one random number a choice.
#pragma once

#include "core/grid/neighbour_table.h"
#include "core/random/random.h"
#include "core/solver/problem.h"
#include "core/solver/wave.h"

namespace tilewave {

class Chooser {
public:
    /// The arguments must outlive this.
    Chooser(const Problem& problem, const NeighbourTable& neighbours, const Wave& wave);

    StateId choose(Cell cell);

private:
    struct Candidate {
        std::uint64_t weightSoFar;
        StateId state;
    };

    void gatherNeighbours(Cell cell);
    std::uint64_t favoured(std::uint64_t weight, StateId state) const;
    std::size_t likenessOf(StateId state) const;

    const Problem& problem_;
    const NeighbourTable& neighbours_;
    const Wave& wave_;
    Random random_;
    std::vector<Candidate> candidates_;
    std::vector<std::size_t> beside_;  // the likeness of each decided neighbour
};

}  // namespace tilewave
