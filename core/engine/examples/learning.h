// From example maps to a model that keeps them, so that its maps can be made of their patches.
#pragma once

#include "core/engine/examples/example.h"
#include "core/engine/rules/overlapping.h"

namespace tilewave {

/// Learns patterns, or layerRulesOf() if the options' size is byPatches. The maps must already
/// include any turned and mirrored copies. Gives nothing where compileOverlapping() would. Throws
/// Cancelled.
std::optional<Model> learnExample(ExampleData data, std::vector<Tile> tiles, PatternOptions options,
                                  Job& job);

}  // namespace tilewave
