// Building the town by its shape. Once a shape is given, every seed keeps it.
#pragma once

#include "core/document/edits.h"

namespace tilewave {

bool canBuildByShape(const Generator& generator);

/// The same town and map, with the modules that any shape needs. Throws InputError and Cancelled.
Generator readyToBuild(Generator generator, Job& job);

/// Where a click on that side of a cell adds a storey: beside a wall, or in place of a roof or the
/// ground.
Point cellToBuildIn(const Generator& generator, Point cell, Direction side);
/// The storey that a click on the cell takes away, which under a roof is the one below.
std::optional<Point> storeyToRemove(const Generator& generator, Point cell);

/// Gives the cells that mass, and has the solver pick modules for them and round them. Water lies
/// on the lowest floor, and clears what is above it. Throws InputError and Cancelled.
Reworked buildMass(Generator generator, const Region& cells, Mass mass, Job& job);

}  // namespace tilewave
