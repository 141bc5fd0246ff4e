// Autotiles from a sheet in one of the known layouts, and sheets in those layouts from drawings.
#pragma once

#include "core/render/autotile/autotiles.h"

namespace tilewave {

inline constexpr int maxCoastTileSize = 256;

/// A tile that is fully transparent, or off the sheet, is missing. Throws InputError if all are.
Autotiles cutSheet(const QImage& sheet, const SheetRequest& request);

/// Throws InputError.
Autotiles loadSheet(const SheetRequest& request);

/// Diagrams in place of a sheet that cannot be read, for that reason.
Autotiles standInSheet(const SheetRequest& request, const QString& reason);

/// A sentence that names the masks which the sheet lacks; empty if it lacks none.
QString describeMissingMasks(const Autotiles& tiles);

/// Whether coastSheet() can lay the coast out in this way.
bool suitsCoast(const Layout& layout);

QImage coastSheet(const Layout& layout, int tileSize);

}  // namespace tilewave
