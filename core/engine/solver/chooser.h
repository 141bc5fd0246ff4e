// Draws one of a cell's states by weight, guide, quota and coherence, with one random number a
// choice.
#pragma once

#include "core/engine/grid/neighbour_table.h"
#include "core/engine/random/random.h"
#include "core/engine/solver/problem.h"
#include "core/engine/solver/wave.h"

namespace tilewave {

inline std::span<const Weight> weightsAt(const Problem& problem, Cell cell) {
    const std::optional<Guide>& guide = problem.guide;
    return guide ? guide->weights[guide->tableOf[cell]] : problem.rules.weights();
}

/// Equal for states that coherence counts as alike.
inline std::size_t likenessOf(const Problem& problem, StateId state) {
    return problem.tileOfState.empty() ? index(state) : index(problem.tileOfState[index(state)]);
}

/// The weight with one more neighbour that is alike.
inline std::uint64_t favouredOnce(const Problem& problem, std::uint64_t weight) {
    return weight * problem.coherence / noCoherence;
}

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

    void followQuota();
    void gatherNeighbours(Cell cell);
    std::uint64_t favoured(std::uint64_t weight, StateId state) const;

    const Problem& problem_;
    const NeighbourTable& neighbours_;
    const Wave& wave_;
    Random random_;
    std::vector<Candidate> candidates_;
    std::vector<std::size_t> beside_;  // the likeness of each decided neighbour
    std::vector<Weight> steered_;      // the weights under the quota
    std::vector<double> lasting_;      // by group, the factor that its shortfalls have built up
    std::size_t choices_ = 0;
};

}  // namespace tilewave
