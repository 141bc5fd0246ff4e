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
    std::vector<std::size_t> nameOfTile;  // a position in firstTiles
};

/// One share for each tile name. They add up to 1 unless all are 0.
using Shares = std::vector<double>;

/// The shares, scaled to add up to 1.
Shares normalised(Shares shares);

/// The shares that the mix asks for. What it leaves goes to the other tiles by their weights, or by
/// their counts in examples.
Shares wantedShares(const Model& model, const std::map<std::string, double>& mix);

Shares reachedShares(const Model& model, const TileMap& map);

/// The part of a map that would have to change for shares `a` to become shares `b`.
double distanceBetween(const Shares& a, const Shares& b);

}  // namespace tilewave
