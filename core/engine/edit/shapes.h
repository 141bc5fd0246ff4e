// The cells that a brush, a selection or a fill covers. Whatever lies outside the map is left out.
// Strokes, lassos and floods keep to the floor that they start on.
#pragma once

#include <functional>

#include "core/engine/grid/box.h"
#include "core/engine/grid/chunked_grid.h"

namespace tilewave {

/// A round brush, `size` cells across, dragged in a straight line. Each cell of its path shares a
/// side with the one before, so that even the smallest brush leaves no gap.
Region strokeOf(Extent map, Point from, Point to, int size, const Topology& grid = {});

Region rectangleOf(Extent map, Point corner, Point opposite);

/// The closed path, and all that it encloses.
Region lassoOf(Extent map, const std::vector<Point>& path);

/// The cells that `belongs` accepts and that are joined to `start` across sides.
Region floodOf(Extent map, Point start, const std::function<bool(Point)>& belongs,
               const Topology& grid = {});

Region regionWhere(Extent map, const std::function<bool(Point)>& belongs);

/// `base` with the cells of `region` set to `value`.
Region marked(Region base, const Region& region, bool value);

/// The region with all cells that are at most `margin` from it along every axis.
Region widened(Region region, int margin);

/// The smallest box that holds the region, or nothing if the region is blank.
std::optional<Box> boundsOf(const Region& region);

}  // namespace tilewave
