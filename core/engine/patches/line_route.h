// Finds a way for a line feature to go on from a loose end, over the ground that it lies on.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// Routes of at most `longest` cells from the tip to another line of its kind or to the map's edge,
/// the shortest and straightest first. One that reaches the edge ends with a point beyond it.
std::vector<std::vector<Point>> routesFrom(const District& district, const LineFeature& line,
                                           Point tip, int longest);

/// Follows the line through the collage, which must outlive the tracer.
LineTracer tracerIn(const Collage& collage, const LineFeature& line);

}  // namespace tilewave
