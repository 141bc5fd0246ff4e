// Rules as mxgmn's tilesets give them: tiles with a symmetry, and pairs that may stand side by
// side. A pair stays legal however the whole of it is turned or mirrored.
#pragma once

#include "core/engine/rules/model.h"
#include "core/engine/rules/orientation.h"

namespace tilewave {

struct SymmetricTile {
    std::string name;
    Symmetry symmetry = Symmetry::X;
    double weight = 1;  // of each variant
};

struct TileVariant {
    std::size_t tile = 0;  // a position in the list of tiles
    int variant = 0;       // 0 to 7, whatever the symmetry
};

struct NeighbourPair {
    TileVariant left;
    TileVariant right;
};

Model compileNeighbourList(const std::vector<SymmetricTile>& tiles,
                           const std::vector<NeighbourPair>& pairs);

}  // namespace tilewave
