// The options that make a recipe of a sheet, a folder or a picture of a map.
#pragma once

#include <QCommandLineParser>

#include "core/sources/recipe.h"
#include "core/sources/source.h"

namespace tilewave::cli {

QList<QCommandLineOption> sheetOptions();

/// The layout that --layout names. Throws UsageError.
const Layout& layoutFrom(const QCommandLineParser& parser);

/// The request's recipe, or a new one if the options ask for one, with the options applied. Nothing
/// if the source is no sheet. Throws UsageError and InputError.
std::optional<Recipe> recipeFrom(const QCommandLineParser& parser, const SourceRequest& request);

}  // namespace tilewave::cli
