// The options that say what to take from a Tiled map or tileset, and which layers to work in.
#pragma once

#include <QCommandLineParser>

#include "app/cli/source_options.h"

namespace tilewave::cli {

QList<QCommandLineOption> tiledOptions();

/// Throws UsageError if one is given for a source of another kind.
void applyTiledOptions(const QCommandLineParser& parser, SourceRequest& request);

/// The Tiled map as a project, in which the layers that the options name, or else those that suit
/// the generator's rules, have that generator. `reach` is as for TiledMap. Throws InputError.
WorkLayer tiledMapWith(const QCommandLineParser& parser, const Generator& generator,
                       const QString& path, const QRect& reach = {});

}  // namespace tilewave::cli
