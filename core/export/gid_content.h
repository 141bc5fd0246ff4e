// Any flat map with all its tile layers as gids, which is how other editors' formats take it.
#pragma once

#include "core/export/map_format.h"
#include "core/export/new_sheets.h"
#include "core/formats/tiled/foreign_map.h"

namespace tilewave {

/// The sheets for an export of the project to that path. The job must outlive them.
NewSheets newSheetsFor(const QString& path, const Project& project, Job& job);

/// It keeps the file that the project is linked to as its original only if that is one of the
/// editor's, which is empty for Tiled. Otherwise every layer is new, and art that the file derived,
/// such as LDtk's auto tiles, is cut into tiles. Throws InputError and Cancelled.
TiledContent gidContentOf(const Export& content, const QString& editor, const QString& path,
                          NewSheets& sheets, Job& job);

/// Writes the content into the map, and with it the sheets that it uses. Throws InputError and
/// Cancelled.
void writeForeignMap(OutputFiles& files, const QString& path, const ForeignMap& map,
                     const TiledContent& content, const NewSheets& sheets, Job& job);

/// Throws the InputError of a format that has tiles in rows and columns, for a map that it cannot
/// hold.
void requireTileGrid(const QString& path, const Export& content, const QString& editor);

}  // namespace tilewave
