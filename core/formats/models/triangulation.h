// Cuts a face, which may be concave, into triangles.
#pragma once

#include "core/formats/models/mesh.h"

namespace tilewave {

/// Three positions in `corners` for each triangle, which faces as the whole does.
std::vector<std::size_t> triangulated(std::span<const Vertex> corners);

}  // namespace tilewave
