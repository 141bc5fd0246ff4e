// The options that say what to take from a Tiled map or tileset, and which layers to work in.
#pragma once

#include <QCommandLineParser>

#include "core/document/project.h"

namespace tilewave::cli {

QList<QCommandLineOption> tiledOptions();

/// Throws UsageError if one is given for a source of another kind.
void applyTiledOptions(const QCommandLineParser& parser, SourceRequest& request);

/// Makes the map the project's level, aimed at the layers that the options name. `reach` is as for
/// TiledMap. Throws InputError.
void addLevel(const QCommandLineParser& parser, Project& project, const QString& path,
              const QRect& reach = {});

}  // namespace tilewave::cli
