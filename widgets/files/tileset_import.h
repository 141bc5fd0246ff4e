// Reads a sheet or a Tiled tileset, asks how a sheet is cut, and starts a map with it or adds it to
// the present one.
#pragma once

#include <QString>

namespace tilewave {

class ProjectFiles;

/// Pictures and Tiled's tilesets, for a file dialog.
QString tilesetFilter();

void startMapFrom(ProjectFiles& files, const QString& path);
void addTilesetFrom(ProjectFiles& files, const QString& path);

/// Adds the sheets or tilesets that the ruled layer's tiles come from.
void addTilesetsOfRules(ProjectFiles& files);

}  // namespace tilewave
