// Rules from a label on each side of a tile. Labels are read clockwise round the tile, so two
// sides fit when one is the other reversed.
#pragma once

#include "core/engine/rules/model.h"

namespace tilewave {

/// Four for a square or six for a hexagon, in the order of clockwiseSidesOf().
using EdgeLabels = std::vector<std::string>;

struct LabelledTile {
    std::string name;
    EdgeLabels labels;
    double weight = 1;
};

/// The labels of the tile after that many turns anticlockwise.
EdgeLabels turned(EdgeLabels labels, int turns);

/// Every tile in each of its turns, less those that repeat an earlier turn's labels.
Model compileEdgeLabels(const std::vector<LabelledTile>& tiles,
                        CellShape shape = CellShape::Square);

}  // namespace tilewave
