// Why a map is not finished or not legal, in words.
#pragma once

#include <exception>

#include <QString>

#include "core/engine/generation/grid_obstacle.h"
#include "core/engine/map/map_result.h"

namespace tilewave {

/// One sentence on a fault that verify() found in `map`.
QString describe(const Fault& fault, const Model& model, const TileMap& map,
                 const Lattice& lattice);

/// Names constraints that cannot all be met, and says what to do.
QString describeClash(const std::vector<CellConstraint>& clash, const Model& model);

/// Why a result is not a finished map, and what to try.
QString describeFailure(const MapResult& result, const Model& model, const Settings& settings);

/// What to tell the user of an exception that is no InputError.
QString describeFault(const std::exception& fault);

/// What stands in the way on that grid, and then the remedy.
std::pair<QString, QString> describe(GridObstacle obstacle, const Settings& settings);

}  // namespace tilewave
