// A cursor over a trace. Going back undoes events; nothing is solved again.
#pragma once

#include <memory>

#include "core/engine/solver/candidates.h"

namespace tilewave {

class Replay {
public:
    explicit Replay(std::shared_ptr<const Trace> trace);

    const Trace& trace() const { return *trace_; }
    const Problem& problem() const { return trace_->problem; }
    const Candidates& cells() const { return cells_; }
    Point pointOf(Cell cell) const { return problem().lattice.extent.pointOf(cell); }

    std::size_t position() const { return position_; }
    bool isAtEnd() const { return position_ == trace_->events.size(); }

    /// Goes to the last stop at or before the position.
    void seek(std::size_t position, Stride stride = Stride::Removal);

    /// forward() and back() move by one stride, and return whether they moved.
    bool forward(Stride stride);
    bool back(Stride stride);

    /// The last stop of that stride before this position.
    std::size_t previousStop(Stride stride) const;

    /// The moment that the event before `position` belongs to. There must be one.
    const Event& momentBefore(std::size_t position) const;

    /// The moment just played; null at the start.
    const Event* moment() const { return position_ == 0 ? nullptr : &momentBefore(position_); }

    /// The position at which the pins are in place, and have told no neighbour yet.
    std::size_t afterPins() const;

    /// How many choices have begun.
    std::size_t choicesMade() const;

    /// The choice that could be made otherwise from here, with the wave as it is.
    std::optional<std::size_t> openChoice() const;

    /// The cells that have changed and have yet to tell their neighbours, the next one first.
    std::vector<Cell> queue() const;

private:
    bool isStop(std::size_t position, Stride stride) const;

    std::shared_ptr<const Trace> trace_;
    Candidates cells_;
    std::size_t position_ = 0;
};

}  // namespace tilewave
