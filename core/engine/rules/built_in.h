// The rules that come with the program.
#pragma once

#include "core/engine/rules/edge_labels.h"
#include "core/engine/rules/ladder.h"

namespace tilewave {

std::vector<Rung> islandRungs();

/// A side reads "ABA" where a pipe crosses it, and "AAA" elsewhere.
std::vector<LabelledTile> pipeTiles();

/// Grass, Road and Water.
std::vector<LabelledTile> riverTiles();

/// Rock and Floor, by thirds of a side. The sides of a room's wall are lopsided.
std::vector<LabelledTile> dungeonTiles();

/// Board, a thin Trace and a Gold track.
std::vector<LabelledTile> circuitTiles();

}  // namespace tilewave
