#include "core/engine/solver/chooser.h"

#include <algorithm>
#include <cmath>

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
    const bool isSteered = problem_.quota && !problem_.guide;
    if (isSteered) followQuota();
    const std::span<const Weight> weights = isSteered ? steered_ : weightsAt(problem_, cell);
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

/// Counts the decided cells now and then. A group that has a tenth too few doubles its weights,
/// and more for as long as that lasts.
void Chooser::followQuota() {
    constexpr double prior = 8;  // cells, so that one more of a rare tile changes little
    const auto bounded = [](double factor) { return std::clamp(factor, 1.0 / 1024, 1024.0); };
    const std::span<const StateId> cells = wave_.settled().values();
    if (choices_++ % (16 + cells.size() / 256) != 0) return;
    const Quota& quota = *problem_.quota;
    std::vector<double> counts(quota.shares.size());
    double decided = 0;
    for (const StateId state : cells) {
        if (state >= StateId::Error) continue;
        ++counts[quota.groupOfState[index(state)]];
        ++decided;
    }
    lasting_.resize(counts.size(), 1);
    std::vector<double> factors;
    for (std::size_t group = 0; group < counts.size(); ++group) {
        double ratio = (quota.shares[group] * decided + prior) / (counts[group] + prior);
        lasting_[group] = bounded(lasting_[group] * std::sqrt(ratio));
        for (int squarings = 0; squarings < 3; ++squarings) ratio *= ratio;
        factors.push_back(bounded(lasting_[group] * ratio));
    }
    std::vector<double> weights(problem_.rules.weights().begin(), problem_.rules.weights().end());
    for (std::size_t i = 0; i < weights.size(); ++i) weights[i] *= factors[quota.groupOfState[i]];
    const double scale = fullWeight / std::max(1.0, std::ranges::max(weights));
    steered_.clear();
    for (const double weight : weights)
        steered_.push_back(weight == 0 ? 0 : std::max<Weight>(1, Weight(weight * scale)));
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
