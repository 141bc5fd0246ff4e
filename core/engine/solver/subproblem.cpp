#include "core/engine/solver/subproblem.h"

namespace tilewave {

Subproblem::Subproblem(const Problem& whole, const Box& box)
    : problem{.rules = whole.rules,
              .lattice = box.cutFrom(whole.lattice),
              .seed = whole.seed,
              .order = whole.order,
              .method = whole.method,
              .coherence = whole.coherence,
              .tileOfState = whole.tileOfState,
              .budget = whole.budget},
      whole_(whole.lattice),
      box_(box) {
    if (box.extent == whole_.extent) problem.constraints = whole.constraints;
    if (whole.limits.empty()) return;
    forEachPoint(box.extent, [&](Point point) {
        const Cell cell = box.cellAt(whole_, point);
        if (const StateSet* states = whole.limits.find(cell)) limit(point, *states);
        if (!whole.ignored.empty()) problem.ignored.push_back(whole.ignored[cell]);
    });
}

void Subproblem::fix(Point point, StateId state) {
    StateSet only(problem.rules.wordCount());
    insert(only, state);
    limit(point, only);
}

void Subproblem::ignore(Point point) {
    problem.ignored.resize(box_.extent.cellCount());
    problem.ignored[box_.extent.cellAt(point)] = true;
    fix(point, stateAt(0));
}

}  // namespace tilewave
