// Rules from a label on each side of a tile. Labels are read clockwise round the tile, so two
// sides fit when one is the other reversed.
#pragma once

#include "core/engine/rules/model.h"

namespace tilewave {

/// North, east, south, west.
using EdgeLabels = std::array<std::string, 4>;

struct LabelledTile {
    std::string name;
    EdgeLabels labels;
    double weight = 1;
};

/// The labels of the tile after that many quarter turns anticlockwise.
EdgeLabels turned(EdgeLabels labels, int turns);

/// Every tile in each of its quarter turns, less those that repeat an earlier turn's labels.
Model compileEdgeLabels(const std::vector<LabelledTile>& tiles);

}  // namespace tilewave
