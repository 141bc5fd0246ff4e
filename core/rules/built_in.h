// The rules that come with the program.
#pragma once

#include "core/rules/edge_labels.h"
#include "core/rules/ladder.h"

namespace tilewave {

std::vector<Rung> islandRungs();

/// A side reads "ABA" where a pipe crosses it, and "AAA" elsewhere.
std::vector<LabelledTile> pipeTiles();

}  // namespace tilewave
