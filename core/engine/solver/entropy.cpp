#include "core/engine/solver/entropy.h"

#include "core/engine/random/fixed_log.h"

namespace tilewave {

Entropy::Entropy(const RuleSet& rules) : all_(rules.wordCount()), missing_(rules.wordCount()) {
    for (const std::uint64_t weight : rules.weights()) {
        insert(all_, stateAt(terms_.size()));
        terms_.push_back({weight, weight == 0 ? 0 : weight * fixedLog2(weight)});
    }
    total_ = sum(all_);
}

std::uint32_t Entropy::of(StateView states) {
    Sums sums;
    if (countStates(states) * 2 <= terms_.size()) {
        sums = sum(states);
    } else {
        for (std::size_t i = 0; i < all_.size(); ++i) missing_[i] = all_[i] & ~states[i];
        const Sums missing = sum(missing_);
        sums = {total_.weight - missing.weight, total_.weightedLog - missing.weightedLog};
    }
    if (sums.weight == 0) return 0;
    // H = log W - (sum of w log w) / W. The logarithm never falls, so neither does H below 0.
    return fixedLog2(sums.weight) - static_cast<std::uint32_t>(sums.weightedLog / sums.weight);
}

Entropy::Sums Entropy::sum(StateView states) const {
    Sums sums;
    forEachState(states, [&](StateId state) {
        sums.weight += terms_[index(state)].weight;
        sums.weightedLog += terms_[index(state)].weightedLog;
    });
    return sums;
}

}  // namespace tilewave
