// Options that name blocks of a map's cells, as X,Y,W,H.
#pragma once

#include <QCommandLineParser>

#include "core/document/project.h"

namespace tilewave::cli {

/// Throws UsageError.
QList<QRect> blockValues(const QCommandLineParser& parser, const QString& option);

/// The blocks are counted as the project's Tiled map counts its cells, if it has one. Throws
/// InputError, naming `path`, for one that reaches outside the map.
Region regionOf(const QList<QRect>& blocks, const Project& project, const QString& path);

}  // namespace tilewave::cli
