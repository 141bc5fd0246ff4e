// The options on how a map should look, and on what makes it playable.
#pragma once

#include <QCommandLineParser>

#include "core/io/project/project.h"

namespace tilewave::cli {

QList<QCommandLineOption> wishOptions();

/// Throws UsageError and InputError. Call it once the size is known.
void applyWishes(const QCommandLineParser& parser, const Model& model, Settings& settings);

/// Says so if the map is far from its mix. With `inFull`, lists every tile's share.
void reportShares(const Project& project, const TileMap& map, bool inFull);

}  // namespace tilewave::cli
