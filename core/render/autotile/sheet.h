// Autotiles from a sheet in one of the known layouts, and sheets in those layouts from drawings.
#pragma once

#include "core/render/autotile/autotiles.h"

namespace tilewave {

inline constexpr int maxCoastTileSize = 256;

/// Cuts the sheet into autotiles. A tile that is fully transparent, or off the sheet, counts as
/// missing. Throws InputError if all are.
Autotiles cutSheet(const QImage& sheet, const SheetRequest& request);

/// Reads the request's picture, and cuts it. Throws InputError.
Autotiles loadSheet(const SheetRequest& request);

/// Diagrams to use in place of a sheet that cannot be read. `reason` says why it cannot.
Autotiles standInSheet(const SheetRequest& request, const QString& reason);

/// A sentence that names the masks which the sheet lacks; empty if it lacks none.
QString describeMissingMasks(const Autotiles& tiles);

/// Whether coastSheet() can lay the coast out in this way.
bool suitsCoast(const Layout& layout);

QImage coastSheet(const Layout& layout, int tileSize);

}  // namespace tilewave
