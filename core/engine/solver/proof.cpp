#include "core/engine/solver/proof.h"

#include "core/engine/grid/box.h"
#include "core/engine/random/random.h"
#include "core/engine/solver/solver.h"

namespace tilewave {
namespace {

/// The problem of filling the box alone. Any solution of the whole contains one of it.
Problem cutOut(const Problem& whole, const Box& box, std::uint64_t budget) {
    Problem part{.rules = whole.rules,
                 .lattice = box.cutFrom(whole.lattice),
                 .seed = hashOf(whole.seed, budget),
                 .order = CellOrder::Fewest,
                 .method = {Remedy::Backtrack},
                 .coherence = whole.coherence,
                 .tileOfState = whole.tileOfState,
                 .budget = budget};
    forEachPoint(box.extent, [&](Point inside) {
        if (const StateSet* limit = whole.limits.find(box.cellAt(whole.lattice, inside)))
            part.limits.add(box.extent.cellAt(inside), *limit);
        if (!whole.ignored.empty())
            part.ignored.push_back(whole.ignored[box.cellAt(whole.lattice, inside)]);
    });
    return part;
}

}  // namespace

Proof seekProof(const Problem& problem, Point place, std::uint64_t budget, Job& job) {
    Proof proof;
    for (int radius = 1;; radius += (radius + 1) / 2) {
        const Box box = Box::around(problem.lattice, place, radius);
        if (box.extent.cellCount() > budget - proof.choices) return proof;
        Solver solver(cutOut(problem, box, budget - proof.choices), job);
        const Outcome outcome = solver.run();
        proof.choices += solver.choices();
        if (outcome == Outcome::Solved && box.extent != problem.lattice.extent) continue;
        proof.outcome = outcome;
        proof.solution = solver.wave().settled();
        return proof;
    }
}

}  // namespace tilewave
