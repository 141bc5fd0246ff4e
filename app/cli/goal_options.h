// The options on how a map should look, and on what makes it playable.
#pragma once

#include <QCommandLineParser>

#include "core/document/generator.h"

namespace tilewave::cli {

QList<QCommandLineOption> goalOptions();

/// Throws UsageError and InputError. Call it once the size is known.
void applyGoalOptions(const QCommandLineParser& parser, const Generator& generator,
                      Settings& settings);

/// Says so if the map is far from its mix. With `inFull`, lists every tile's share.
void reportShares(const Generator& generator, const TileMap& map, bool inFull);

}  // namespace tilewave::cli
