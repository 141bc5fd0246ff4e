// What can be asked about one cell of a replay: its chances, and why a state is gone.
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

/// The neighbour that took the state.
Cell neighbourIn(const Problem& problem, const Event& refusal);

/// One link of a chain of causes.
struct Cause {
    Cell cell;
    StateId state;  // which went from the cell
    Event moment;   // in which it went
};

/// Why the state is gone from the cell, nearest cause first. Each link's state had just lost the
/// last of its partners, which is the next link's. The last link is a choice, a pin or a failed
/// choice, or a state that has no partner at all. Empty if the state is there, or never was.
std::vector<Cause> whyGone(const Replay& replay, Cell cell, StateId state);

}  // namespace tilewave
