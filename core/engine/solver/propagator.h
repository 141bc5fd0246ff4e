// Takes from each cell the states that its neighbours or the constraints no longer allow, until
// nothing changes. The method depends on the size of the rule set; the result does not.
#pragma once

#include <memory>

#include "core/engine/grid/neighbour_table.h"
#include "core/engine/rules/rule_set.h"
#include "core/engine/solver/constraint.h"
#include "core/engine/solver/limits.h"
#include "core/engine/work/job.h"

namespace tilewave {

class Propagator {
public:
    /// The neighbours, the wave and the job must outlive the result.
    static std::unique_ptr<Propagator> create(const RuleSet& rules,
                                              const NeighbourTable& neighbours, Wave& wave,
                                              const Job& job);

    virtual ~Propagator() = default;

    /// Call it before start(). The constraint must outlive this.
    void hold(Constraint& constraint) { constraints_.push_back(&constraint); }

    /// Puts the limits on a new wave and makes every cell agree with its neighbours, leaving
    /// nothing to undo. False at a contradiction. Throws Cancelled.
    bool start(const Limits& limits);

    /// Passes on the wave's pending changes. False at a contradiction. Throws Cancelled.
    bool propagate() { return constraints_.empty() ? propagateRules() : propagateAll(); }

    /// Starts the constraints afresh and propagates, as is needed after Wave::assign().
    bool resume();

    /// Takes back the newest entry of the wave's trail, and returns its cell.
    Cell undo() {
        const Cell cell = wave_.undo();
        for (Constraint* constraint : constraints_) constraint->undo(wave_, cell);
        return cell;
    }

    /// Narrows the neighbours of a cell that has no pending change to show for it, such as one
    /// that was just assigned. What that changes is left pending. False at a contradiction.
    virtual bool revise(Cell cell) = 0;

    /// The cell that the last contradiction would have left empty, or whose change a constraint
    /// refused.
    Cell conflict() const { return conflict_; }

protected:
    Propagator(Wave& wave, const Job& job) : wave_(wave), job_(job) {}

    /// Passes the pending changes on to neighbours, without asking the constraints.
    virtual bool propagateRules() = 0;

    /// The neighbour on that side would leave the cell empty. Says whether the run can go on.
    virtual bool survivesEmptying(Cell cell, Direction /*side*/) {
        conflict_ = cell;
        return false;
    }

    Wave& wave_;
    const Job& job_;
    Cell conflict_ = 0;

private:
    bool propagateAll();

    std::vector<Constraint*> constraints_;
};

}  // namespace tilewave
