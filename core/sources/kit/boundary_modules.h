// The rules for the bottom, the top and the sides of a 3D map.
#pragma once

#include "core/render/3d/art_3d.h"
#include "core/sources/source.h"

namespace tilewave {

/// Asks only that the cells there are not empty.
inline const QString filledBoundary = QStringLiteral("filled");

/// In files and on the command line.
inline constexpr BoundaryModules<const char*> boundaryNames = {"below", "above", "around"};

/// A 3D source with the size and the boundary modules that suit its rules: if things can be built
/// up and closed, several floors under an empty sky, and otherwise one floor.
Source source3d(Model model, std::shared_ptr<const Art3d> art);

/// Gives the model the rim that its request, or else its source, asks for. Throws InputError.
void applyBoundary(Source& source);

}  // namespace tilewave
