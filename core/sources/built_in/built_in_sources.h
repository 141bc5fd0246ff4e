// The sources that need no file.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// The names that the command line takes. The first is the default source, the island.
QStringList builtInNames();

/// The translated titles, in the order of builtInNames().
QStringList builtInTitles();

/// False for the built-in samples and the town, which have loaders of their own.
bool isBuiltInTileset(const SourceRequest& request);
Source loadBuiltInTileset(const SourceRequest& request, Job& job);

/// The island's terrains from low to high, as a start for a user's own ladder.
std::vector<OwnTerrain> islandTerrains();

/// A terrain that is named like one of the island's is drawn with the same ornaments.
Source loadLadder(const SourceRequest& request, Job& job);

}  // namespace tilewave
