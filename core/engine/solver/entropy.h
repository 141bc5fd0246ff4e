// The Shannon entropy of the weights left in a cell, in integers.
#pragma once

#include "core/engine/rules/rule_set.h"

namespace tilewave {

class Entropy {
public:
    explicit Entropy(const RuleSet& rules);

    /// The entropy of the states in bits, times 2^logFractionBits.
    std::uint32_t of(StateView states);

private:
    struct Sums {
        std::uint64_t weight = 0;
        std::uint64_t weightedLog = 0;
    };

    Sums sum(StateView states) const;

    std::vector<Sums> terms_;
    StateSet all_;
    StateSet missing_;
    Sums total_;
};

}  // namespace tilewave
