// A box of a problem's cells, as a problem of its own. It starts with no tie to the cells outside,
// so every solution of the whole contains a solution of it. Proofs, edits and goal repairs all cut
// their problems out with this. Points are counted from the box's origin.
#pragma once

#include "core/engine/grid/box.h"
#include "core/engine/solver/problem.h"

namespace tilewave {

class Subproblem {
public:
    /// Copies all of `whole` but its guide and its target. Constraints are about the whole lattice,
    /// so only a box that covers it keeps them.
    Subproblem(const Problem& whole, const Box& box);

    Problem problem;

    Point inWhole(Point point) const { return box_.pointAt(whole_, point); }

    void limit(Point point, const StateSet& states) {
        problem.limits.add(box_.extent.cellAt(point), states);
    }
    void fix(Point point, StateId state);

    /// Frees the cell from all rules, and its neighbours from it. It must have no limit.
    void ignore(Point point);

    /// The box's part of a grid that covers the whole.
    template <typename Value>
    Grid<Value> partOf(const Grid<Value>& whole) const {
        return whole.extent() == box_.extent ? whole : box_.partOf(whole, whole_.wrap);
    }

private:
    Lattice whole_;
    Box box_;
};

}  // namespace tilewave
