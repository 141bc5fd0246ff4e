// Changes part of a finished map through the solver. The cells that come out have passed verify(),
// but for seams with a rim that may break.
#pragma once

#include "core/engine/edit/edit_region.h"

namespace tilewave {

struct Rework {
    Outcome outcome = Outcome::GaveUp;
    TileCells map{};                      // if solved
    std::vector<CellConstraint> clash{};  // if impossible because of these
    std::optional<Point> conflict{};      // where a refill met its last contradiction
};

/// Makes the touched cells meet what the settings now ask of them, and gives them tiles if they
/// have none, changing as few cells as it can. Throws Cancelled.
Rework mend(const Model& model, const Settings& settings, const TileCells& map,
            const Region& touched, Job& job);

/// A hole in a drawn map often cannot be filled, and should say so in seconds.
inline std::uint64_t holeBudgetOf(const Box& hole) {
    return 20'000 + 50 * hole.extent.cellCount();
}

/// What patches do where nothing can join the cells round them.
enum class Rim : bool { Holds, MayBreak };

/// Solves the cells afresh from the settings' seed. No other cell changes. Under patches, a thing
/// that is only partly among the cells stays too. Throws Cancelled.
Rework refill(const Model& model, const Settings& settings, const TileCells& map,
              const Region& cells, Job& job, Maker maker = Maker::Solver, Rim rim = Rim::Holds);

/// How far from the touched cells mendNear() changes any.
inline constexpr int farthestMend = 8;

/// Mends a map that a person made, which may break the rules and has None for any tile that the
/// rules lack. It changes cells as near to the touched ones as it can.
Rework mendNear(const Model& model, const Settings& settings, const TileCells& map,
                const Region& touched, Job& job);

}  // namespace tilewave
