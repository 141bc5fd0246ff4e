// The rules that come with the program.
#pragma once

#include "core/engine/rules/edge_labels.h"
#include "core/engine/rules/ladder.h"

namespace tilewave {

std::vector<Rung> islandRungs();

/// A side reads "ABA" where a pipe crosses it, and "AAA" elsewhere.
std::vector<LabelledTile> pipeTiles();

/// The letters of the labels stand for Grass, Road and Water.
std::vector<LabelledTile> riverTiles();

/// Each third of a side is labelled Rock or Floor. The sides of a room's wall are asymmetric.
std::vector<LabelledTile> dungeonTiles();

/// The letters of the labels stand for Board, a thin Trace and a Gold track.
std::vector<LabelledTile> circuitTiles();

/// A tile, and the terrain that it stands on. See Model::rungs.
struct RungTile : LabelledTile {
    std::uint8_t rung = 0;
};

/// Hexagons for a strategy game, of which the two lowest terrains are water. A road's label is "r".
/// A river's is "io" where it flows in and "oi" where it flows out, so it never runs both ways.
std::vector<RungTile> strategyTiles();

/// The digits 1 to 3, of which no two alike may touch. On 3 x 3 cells that wrap, a cell touches all
/// of its row and its column, as in a Sudoku.
Model digitRules();

}  // namespace tilewave
