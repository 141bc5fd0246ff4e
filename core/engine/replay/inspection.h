// What can be asked about a replay: a cell's chances, which cell comes next, and why a state is
// gone.
#pragma once

#include "core/engine/replay/replay.h"

namespace tilewave {

/// The states that any cell can ever have.
StateSet statesInPlay(const Problem& problem);

/// How likely a state is, were its cell decided now.
struct Odds {
    StateId state;
    double weight;     // as the rules give it
    double landscape;  // what the guide multiplies that by
    int alike;         // the decided neighbours like it, for each of which coherence multiplies it
    std::uint64_t shares;  // the result, in the solver's own integers
    double chance;
};

std::vector<Odds> oddsAt(const Replay& replay, Cell cell);

/// The entropy of those chances, in bits. The orders go by Candidates::entropyAt(), which knows
/// only the weights.
double entropyOf(const std::vector<Odds>& odds);

/// The state that a map made in advance has for the cell, or None.
StateId plannedAt(const Problem& problem, Cell cell);

/// For each of the guide's tables, the state that it favours most, or None if it favours none.
std::vector<StateId> favouritesOf(const Guide& guide, const RuleSet& rules);

/// The open cells that tie for first place in the order.
std::vector<Cell> firstInOrder(const Replay& replay);

/// The neighbour that took the state.
Cell neighbourIn(const Problem& problem, const Event& refusal);

/// The states in play that allow one of `states` on that side of it.
StateSet partnersOf(const Problem& problem, StateView states, Direction side);

/// One step of a proof: states that went from a cell for one reason.
struct Cause {
    Cell cell;
    StateSet states;
    Event moment;  // in which the last of them went
};

/// Why the states are gone from the cell, nearest cause first. It is a proof: every partner that a
/// step's states had in their neighbour goes in a later step. The steps that rest on no other are
/// choices, pins, failed choices, and states with no partner at all. States that are there, or
/// never were, get no step, and neither do those that had gone by the position `since`.
std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateSet states, std::size_t since);
std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateId state);

/// Why the last option went, if the replay is at a dead end.
std::vector<Cause> whyStuck(const Replay& replay);

}  // namespace tilewave
