// Edits of every kind, drawn at random, for property tests of history and of saving.
#pragma once

#include "core/document/project.h"
#include "core/engine/random/random.h"

namespace tilewave::test {

/// A small generator, with its map.
Generator solvedGenerator(const SourceRequest& request, Extent size = {16, 12});
/// A project whose one layer has that generator.
Project solvedProject(const SourceRequest& request, Extent size = {16, 12});

/// The project after one edit to a layer's cells, to its rules or to the tree of layers. Every
/// layer has a map. It is the same project if the edit was refused.
Project randomlyEdited(const Project& project, Random& random);
Project randomlyEditedByHand(const Project& project, Random& random);

/// The generator after one edit to its map or to what is asked of it. It has a map.
Generator randomlyEdited(const Generator& generator, Random& random);

}  // namespace tilewave::test
