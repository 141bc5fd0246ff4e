// The options for 3D: how a kit is read, what lies round the map, and pairs to allow or forbid.
#pragma once

#include <QCommandLineParser>

#include "core/document/project.h"

namespace tilewave::cli {

QList<QCommandLineOption> kitOptions();
/// Whether the options correct what fits by hand. Such a command expects sockets from outlines
/// alone.
bool correctsKit(const QCommandLineParser& parser);

/// Throws UsageError.
void applyKitOptions(const QCommandLineParser& parser, SourceRequest& request);

/// Applies --allow and --forbid, and checks the options that need the loaded source. Throws
/// UsageError and InputError.
void applyPairOptions(const QCommandLineParser& parser, Generator& generator);

}  // namespace tilewave::cli
