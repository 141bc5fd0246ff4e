// The guide that turns a ladder of terrains into land and sea. Left to itself, WFC drifts into one
// terrain and stays there, whatever the weights. The guide names a terrain for every cell from
// smooth heights, cut so that each terrain's share is its share of the weights.
#pragma once

#include "core/solver/problem.h"

namespace tilewave {

/// The states of `rules` are terrains from low to high, at most 256 of them. The land falls away
/// towards every edge that does not wrap.
Guide landscapeGuide(const RuleSet& rules, const Lattice& lattice, std::uint64_t seed);

}  // namespace tilewave
