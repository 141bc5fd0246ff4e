// How a run ended, and the map as far as it got.
#pragma once

#include <optional>

#include "core/engine/map/cell_constraint.h"
#include "core/engine/map/verify.h"
#include "core/engine/solver/outcome.h"

namespace tilewave {

struct MapResult {
    Outcome outcome = Outcome::Cancelled;
    TileMap map;
    Verdict verdict;  // of a solved map only
    std::size_t openCells = 0;
    std::uint64_t choices = 0;
    std::uint64_t repairs = 0;
    std::optional<Point> conflict;      // where the last contradiction was
    std::vector<Point> errors;          // the cells that were given up, which have no tile
    std::vector<CellConstraint> clash;  // the constraints that make the map impossible, if any do
    std::optional<std::size_t> unmetGoal;  // its position in the settings, if one is to blame

    bool finished() const { return outcome == Outcome::Solved && verdict.legal(); }
};

}  // namespace tilewave
