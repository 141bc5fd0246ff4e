// The rules for the bottom, the top and the sides of a 3D map.
#pragma once

#include "core/render/3d/art_3d.h"
#include "core/sources/source.h"

namespace tilewave {

/// As a boundary module's name, this asks only that the cells at that edge are not empty. Below a
/// kit that has a ground, it asks for that.
inline const QString filledBoundary = QStringLiteral("filled");

/// The names of the three boundaries in projects and on the command line.
inline constexpr BoundaryModules<const char*> boundaryNames = {"below", "above", "around"};

/// A 3D source with default size and boundary modules. A kit that can stack modules and roof them
/// gets several floors under an empty sky; any other gets one floor.
Source source3d(Model model, std::shared_ptr<const Art3d> art);

/// Restricts the states at the map's edges (the model's rim) to those that fit the boundary
/// modules. The request's choices override the source's defaults. Throws InputError.
void applyBoundary(Source& source);

}  // namespace tilewave
