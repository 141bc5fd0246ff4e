// A grid as the members of a JSON object, in maps and in projects. Plain squares have none.
#pragma once

#include "core/engine/grid/topology.h"
#include "core/files/json_field.h"
#include "core/files/json_text.h"

namespace tilewave {

JsonMembers storedGridOf(const Topology& grid);

/// Throws InputError.
Topology readStoredGrid(const JsonField& object);

/// The corners of a map's irregular quads, as its members "vertices" and "faces".
JsonMembers storedQuadsOf(const Topology& grid, Extent size);

}  // namespace tilewave
