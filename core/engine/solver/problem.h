// What the solver is asked, and how it can answer. The same problem gives the same states.
#pragma once

#include <optional>

#include "core/engine/grid/grid.h"
#include "core/engine/rules/rule_set.h"
#include "core/engine/solver/constraint.h"
#include "core/engine/solver/limits.h"
#include "core/engine/solver/method.h"
#include "core/engine/solver/outcome.h"

namespace tilewave {

/// Which open cell is decided next.
enum class CellOrder : std::uint8_t {
    Entropy,   // the lowest Shannon entropy of the weights left
    Fewest,    // the fewest states left
    Scanline,  // the first in reading order
};

/// Weights that vary over the lattice. They change how likely a state is, never what is legal.
struct Guide {
    std::vector<std::vector<Weight>> weights;  // tables of one weight a state, up to fullWeight
    Grid<std::uint8_t> tableOf;

    /// Table i is the one that favours state i.
    bool namesStates = false;
    /// A state no heavier than this strays from the plan. Where a block's rim leaves only such
    /// states, the heaviest is taken, or the block would be slow to find its way back.
    Weight heaviestStray = 0;
};

/// The share of the cells that each group of states should get. The weights then follow how far
/// the cells that are decided fall short of those shares.
struct Quota {
    std::vector<std::size_t> groupOfState;
    std::vector<double> shares;
};

/// Coherence is counted in hundredths; this is 1, which has no effect.
inline constexpr std::uint32_t noCoherence = 100;

struct Problem {
    RuleSet rules;
    Lattice lattice;

    /// A cell with no limit may take any state whose weight is not 0.
    Limits limits{};

    /// By cell, or empty: cells that are nobody's neighbours, which lets a problem have any shape.
    /// Each is limited to one state, and the lattice does not wrap.
    std::vector<bool> ignored{};

    /// A recorded run takes none, since a trace has no event for what they ban.
    std::vector<ConstraintFactory> constraints{};

    std::uint64_t seed = 1;
    CellOrder order = CellOrder::Fewest;
    Method method{};

    /// A state's weight is multiplied by this once for each decided neighbour that is alike.
    std::uint32_t coherence = noCoherence;

    /// The tile that each state shows, which is what makes two alike. If empty, a state is alike
    /// only to itself.
    std::vector<TileId> tileOfState{};

    std::optional<Guide> guide{};
    std::optional<Quota> quota{};  // which a guide overrules

    /// A solution to go towards, if it has cells: a cell gets its state there while it still can.
    Grid<StateId> target{};

    /// The most choices to make, undone ones included. See defaultBudget().
    std::optional<std::uint64_t> budget{};
};

inline std::uint64_t defaultBudget(const Lattice& lattice) {
    return 1'000'000 + 50 * std::uint64_t(lattice.extent.cellCount());
}

}  // namespace tilewave
