// How much of a map each tile has, and should have. A tile's variants count together.
#pragma once

#include "core/engine/map/settings.h"
#include "core/engine/map/tile_map.h"
#include "core/engine/rules/model.h"

namespace tilewave {

/// The tiles' different names, in the order of their first tiles.
struct TileNames {
    explicit TileNames(const Model& model);

    std::vector<TileId> firstTiles;
    std::vector<std::size_t> nameOfTile;  // a position among those
};

/// One for each name, adding up to 1 unless all are 0.
using Shares = std::vector<double>;

/// The mix's. What it leaves goes to the other tiles by their weights, or their counts in examples.
Shares wantedShares(const Model& model, const std::map<std::string, double>& mix);

Shares reachedShares(const Model& model, const TileMap& map);

/// The part of a map that would have to change for the one to become the other.
double distanceBetween(const Shares& a, const Shares& b);

}  // namespace tilewave
