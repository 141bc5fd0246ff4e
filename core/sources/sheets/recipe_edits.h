// Functions that create a recipe or add to one. All throw InputError and Cancelled.
#pragma once

#include "core/sources/sheets/sheet_picture.h"

namespace tilewave {

/// A recipe that uses each distinct tile of the sheet, and matches them by their border pixels.
Recipe recipeOfSheet(const SheetCut& cut, Job& job);

/// recipeOfSheet() with a guessed grid, and with an autotile layout if the sheet clearly has one.
Recipe proposedRecipe(const QString& path, Job& job);

/// Cuts a picture of a map, and adds it as an example. Tiles that the recipe lacks are taken from
/// the picture. It is cut at the recipe's tile size, unless there is no sheet yet.
void addScreenshot(Recipe& recipe, SheetCut cut, Job& job);

/// A recipe that learns the 2 x 2 patterns of a picture of a map.
Recipe recipeOfScreenshot(const SheetCut& cut, Job& job);

/// Adds an autotile block and marks its tiles as used. It replaces any block with the same origin.
void addBlock(Recipe& recipe, const SheetPicture& sheet, const LayoutBlock& block);

}  // namespace tilewave
