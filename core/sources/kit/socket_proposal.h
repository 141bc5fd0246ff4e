// Sockets from the shapes of modules. Faces whose profiles are alike get the name of the first.
#pragma once

#include "core/sources/kit/kit.h"

namespace tilewave {

/// One for each of the set's solids. `tolerance` is as in KitRecipe. Throws Cancelled.
std::vector<Sockets> proposeSockets(const ShapeSet& set, double tolerance, const Job& job);

/// The variants in which the shape looks as it does unturned.
Poses symmetriesOf(const Shape& shape, QSizeF cell);

}  // namespace tilewave
