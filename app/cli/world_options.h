// --endless and --at.
#pragma once

#include <QCommandLineParser>

#include "app/cli/source_options.h"

namespace tilewave::cli {

QList<QCommandLineOption> worldOptions();

/// Makes the project the window that the options ask for, with --size. One that was endless already
/// keeps its edits.
void applyWorldOptions(const QCommandLineParser& parser, WorkLayer& work);

}  // namespace tilewave::cli
