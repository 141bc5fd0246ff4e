// Writes a solver's trace. It only watches, so it cannot change a result. Once the trace is full it
// ends at the last whole choice, and the recorder does nothing more.
#pragma once

#include "core/engine/solver/candidates.h"
#include "core/engine/solver/wave.h"

namespace tilewave {

class Recorder {
public:
    explicit Recorder(std::size_t cap = Trace::cap) : cap_(cap) {}

    bool isFull() const { return isFull_; }

    /// Hands over the trace. A solver must have been made with this recorder.
    Trace take();

    // The rest are for the solver.

    /// The wave must outlive the recording.
    void begin(const Problem& problem, const Wave& wave);

    /// The cell has changed in the wave, as part of the moment that is noted next.
    void touch(Cell cell);

    void note(Event moment);
    void noteTell(Cell cell);

    /// The cell has just lost states in the wave to its neighbour on that side, or would lose all.
    void noteNarrowed(Cell cell, Direction side);
    void noteEmptied(Cell cell, Direction side);

    void endWave();

    /// The solver is between steps.
    void noteRest(std::optional<Outcome> outcome);

private:
    void add(const Event& event);
    void follow(Cell cell, StateView states);
    void endMoment(Stride stride);

    std::size_t cap_;
    bool isFull_ = false;
    const Wave* wave_ = nullptr;
    std::optional<Trace> trace_;
    std::optional<Candidates> shown_;
    std::vector<Cell> touched_;
    std::optional<std::size_t> lastRemoval_;  // of a wave that has not ended
};

}  // namespace tilewave
