// The rules for the bottom, the top and the sides of a 3D map.
#pragma once

#include "core/io/solid/solid_art.h"
#include "core/io/sources/source.h"

namespace tilewave {

/// Asks only that the cells there are not empty.
inline const QString filledSurrounding = QStringLiteral("filled");

/// In files and on the command line.
inline constexpr Surroundings<const char*> surroundingNames = {"below", "above", "around"};

/// A 3D source with the size and the surroundings that suit its rules: if things can be built up
/// and closed, several floors under an empty sky, and otherwise one floor.
Source solidSource(const SourceRequest& request, SourceKind kind, Model model,
                   std::shared_ptr<const SolidArt> art);

/// Gives the model the rim that its request, or else its source, asks for. Throws InputError.
void applySurroundings(Source& source);

}  // namespace tilewave
