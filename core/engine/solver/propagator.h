// Takes from each cell the states that its neighbours no longer allow, until nothing changes.
// The method depends on the size of the rule set; the result does not.
#pragma once

#include <memory>
#include <optional>

#include "core/engine/grid/neighbour_table.h"
#include "core/engine/rules/rule_set.h"
#include "core/engine/solver/limits.h"
#include "core/engine/solver/wave.h"
#include "core/engine/work/job.h"

namespace tilewave {

class Propagator {
public:
    /// All but the rules must outlive the result.
    static std::unique_ptr<Propagator> create(const RuleSet& rules,
                                              const NeighbourTable& neighbours, Wave& wave,
                                              const Job& job);

    virtual ~Propagator() = default;

    /// Puts the limits on a new wave and makes every cell agree with its neighbours, leaving
    /// nothing to undo. False at a contradiction. Throws Cancelled.
    bool start(const Limits& limits);

    /// Passes on the wave's pending changes. False at a contradiction. Throws Cancelled.
    virtual bool propagate() = 0;

    /// Narrows the neighbours of a cell that has no pending change to show for it, such as one
    /// that was just assigned. What that changes is left pending. False at a contradiction.
    virtual bool revise(Cell cell) = 0;

    /// The cell that would have been left empty by the last contradiction.
    Cell conflict() const { return conflict_; }

protected:
    Propagator(Wave& wave, const Job& job) : wave_(wave), job_(job) {}

    /// The neighbour on that side would leave the cell empty. Says whether the run can go on.
    virtual bool survivesEmptying(Cell cell, Direction /*side*/) {
        conflict_ = cell;
        return false;
    }

    Wave& wave_;
    const Job& job_;
    Cell conflict_ = 0;
};

}  // namespace tilewave
