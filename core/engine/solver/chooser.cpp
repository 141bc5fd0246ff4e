#include "core/engine/solver/chooser.h"

namespace tilewave {

Chooser::Chooser(const Problem& problem, const NeighbourTable& neighbours, const Wave& wave)
    : problem_(problem),
      neighbours_(neighbours),
      wave_(wave),
      random_(problem.seed),
      candidates_(problem.rules.stateCount()) {}

StateId Chooser::choose(Cell cell) {
    if (!problem_.target.values().empty()) {
        const StateId wanted = problem_.target[cell];
        if (wanted != StateId::None && contains(wave_.at(cell), wanted)) return wanted;
    }
    const std::span<const Weight> weights = weightsAt(problem_, cell);
    const bool coherent = problem_.coherence != noCoherence;
    if (coherent) gatherNeighbours(cell);

    std::size_t count = 0;
    std::uint64_t total = 0;
    forEachState(wave_.at(cell), [&](StateId state) {
        const Weight weight = weights[index(state)];
        total += coherent ? favoured(weight, state) : weight;
        candidates_[count++] = {total, state};
    });
    // Only a limit can leave a cell with nothing but states of weight 0.
    if (total == 0) return candidates_[random_.below(count)].state;
    const std::uint64_t drawn = random_.below(total);
    const Candidate* chosen = candidates_.data();
    while (chosen->weightSoFar <= drawn) ++chosen;
    return chosen->state;
}

void Chooser::gatherNeighbours(Cell cell) {
    beside_.clear();
    for (const Direction direction : problem_.rules.directions()) {
        const Cell next = neighbours_(cell, direction);
        if (next != NeighbourTable::none && wave_.settled()[next] < StateId::Error)
            beside_.push_back(likenessOf(problem_, wave_.settled()[next]));
    }
}

std::uint64_t Chooser::favoured(std::uint64_t weight, StateId state) const {
    for (const std::size_t likeness : beside_)
        if (likeness == likenessOf(problem_, state)) weight = favouredOnce(problem_, weight);
    return weight;
}

}  // namespace tilewave
