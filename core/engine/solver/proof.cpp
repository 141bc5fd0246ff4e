#include "core/engine/solver/proof.h"

#include "core/engine/random/random.h"
#include "core/engine/solver/solver.h"
#include "core/engine/solver/subproblem.h"

namespace tilewave {

Proof seekProof(const Problem& problem, Point place, std::uint64_t budget, Job& job) {
    Proof proof;
    for (int radius = 1;; radius += (radius + 1) / 2) {
        const Box box = Box::around(problem.lattice, place, radius);
        if (box.extent.cellCount() > budget - proof.choices) return proof;
        Problem part = Subproblem(problem, box).problem;
        part.budget = budget - proof.choices;
        part.seed = hashOf(problem.seed, *part.budget);
        part.order = CellOrder::Fewest;
        part.method = {Remedy::Backtrack};
        Solver solver(std::move(part), job);
        const Outcome outcome = solver.run();
        proof.choices += solver.choices();
        if (outcome == Outcome::Solved && box.extent != problem.lattice.extent) continue;
        proof.outcome = outcome;
        proof.solution = solver.wave().settled();
        return proof;
    }
}

}  // namespace tilewave
