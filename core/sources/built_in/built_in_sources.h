// The sources that need no file.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

/// The island comes first.
QStringList builtInNames();

/// In the same order, for people.
QStringList builtInTitles();

/// `name` is one of builtInNames().
Source loadBuiltIn(const QString& name);

/// Null unless the name is a built-in sample's.
QImage builtInSample(const QString& name);

/// The island's ladder, to start one's own from.
std::vector<OwnTerrain> islandTerrains();

/// A terrain with the name of one of the island's has its ornaments.
Source loadLadder(const SourceRequest& request);

}  // namespace tilewave
