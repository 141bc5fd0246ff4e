// The options that make a recipe of a sheet, a folder or a picture of a map.
#pragma once

#include <QCommandLineParser>

#include "core/io/sheets/recipe.h"

namespace tilewave::cli {

QList<QCommandLineOption> sheetOptions();

/// The layout that --layout names. Throws UsageError.
const Layout& layoutFrom(const QCommandLineParser& parser);

/// `recipe`, or a new one if the options ask for it, with what they change in it. Throws UsageError
/// and InputError.
std::optional<Recipe> recipeFrom(const QCommandLineParser& parser, const QString& location,
                                 std::optional<Recipe> recipe);

}  // namespace tilewave::cli
