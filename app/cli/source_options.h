// The options that say how to read a source, for every command that takes one.
#pragma once

#include <QCommandLineParser>

#include "core/io/sources/source.h"

namespace tilewave::cli {

QList<QCommandLineOption> sourceOptions();

/// The paragraph of --help that lists the kinds of source.
QString sourceHelp();

/// Loads the source and prints its warnings. Throws UsageError and InputError.
Source sourceFrom(const QCommandLineParser& parser, const QString& location);

}  // namespace tilewave::cli
