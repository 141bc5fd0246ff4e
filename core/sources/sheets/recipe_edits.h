// The ways in which a recipe is begun and added to. All throw InputError and Cancelled.
#pragma once

#include "core/sources/sheets/sheet_picture.h"

namespace tilewave {

/// Every tile of the sheet but repeats, matched by its borders.
Recipe recipeOfSheet(const SheetCut& cut, Job& job);

/// The same under the likeliest grid, and with the layout that the sheet is evidently in, if any.
Recipe proposedRecipe(const QString& path, Job& job);

/// Cuts a picture of a map, and adds it as an example. Tiles that the recipe lacks are taken from
/// the picture. It is cut at the recipe's tile size, unless there is no sheet yet.
void addScreenshot(Recipe& recipe, SheetCut cut, Job& job);

/// A picture of a map, learned as patterns of 2 x 2.
Recipe recipeOfScreenshot(const SheetCut& cut, Job& job);

/// Replaces any block with the same origin, and uses the tiles of this one.
void addBlock(Recipe& recipe, const SheetPicture& sheet, const LayoutBlock& block);

}  // namespace tilewave
