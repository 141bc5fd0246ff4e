// Proposes sockets from the shapes of modules. Faces with matching profiles share a socket, which
// is named after the first of them.
#pragma once

#include "core/sources/kit/kit.h"

namespace tilewave {

/// The sockets of each shape in the set. `tolerance` is as in KitRecipe. Throws Cancelled.
std::vector<Sockets> proposeSockets(const ShapeSet& set, double tolerance, const Job& job);

/// The same for a map of one floor, with each side judged by how it looks from above. Throws
/// Cancelled.
std::vector<Sockets> proposeRimSockets(const ShapeSet& set, double tolerance, const Job& job);

/// The turns and mirrors that leave the shape looking the same, as one bit for each variant.
Poses symmetriesOf(const Shape& shape, const ShapeSet& set);

}  // namespace tilewave
