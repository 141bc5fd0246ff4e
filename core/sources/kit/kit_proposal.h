// Guesses how a kit is meant to be used, so that its first map is one to keep.
#pragma once

#include "core/sources/kit/kit.h"

namespace tilewave {

/// Hexagons, if most of the shapes are as much longer than wide as a hexagon is.
CellShape likelyShape(const std::vector<Bounds>& all);

/// Whether a module with air above it can stand on another, so that the kit builds upwards.
bool stacks(const std::vector<Sockets>& sockets, const ShapeSet& set);

/// For each shape that has no floor of its own, the kit's flattest floor; otherwise an empty name.
std::vector<std::string> proposeBases(const ShapeSet& set);

/// For a kit that stacks: the ground is a module that joins nothing but itself.
void proposeGround(Kit& kit);

/// For a kit of one floor: plain modules get most of the weight, and lines such as roads and walls
/// run straight more often than they bend or branch. Low water with a coast gives a landscape.
void proposeFlatUse(Kit& kit);

}  // namespace tilewave
