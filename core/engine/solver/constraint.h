// A condition that rules between neighbours cannot express, held during propagation. It bans states
// through the wave, so the trail undoes its bans like any others. It should read Wave::at(), since
// Wave::settled() lags behind propagation.
#pragma once

#include <functional>
#include <memory>

#include "core/engine/solver/wave.h"

namespace tilewave {

class Constraint {
public:
    virtual ~Constraint() = default;

    /// Reads the whole wave afresh, and bans what it can. This is called before the first choice,
    /// and again whenever the solver has reopened cells. False at a contradiction.
    virtual bool start(Wave& wave) = 0;

    /// Bans what follows from a cell having lost states. The same loss may be reported twice.
    /// False at a contradiction.
    virtual bool propagate(Wave& wave, Cell cell) = 0;

    /// Whether the constraint can still hold, asked whenever propagation has come to rest.
    virtual bool check(const Wave& /*wave*/) const { return true; }

    /// Other cells that follow this one wherever they are, and so must be reopened with it.
    virtual std::vector<Point> twinsOf(Point /*cell*/) const { return {}; }

    /// The trail has given the cell states back, perhaps before their loss was reported. Only a
    /// constraint that keeps notes on the wave needs this.
    virtual void undo(const Wave& /*wave*/, Cell /*cell*/) {}
};

/// A problem may be solved many times at once, and each solver makes constraints of its own.
using ConstraintFactory = std::function<std::unique_ptr<Constraint>()>;

}  // namespace tilewave
