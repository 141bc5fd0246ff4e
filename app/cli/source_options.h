// The options that say how to read a source, for every command that takes one.
#pragma once

#include <QCommandLineParser>

#include "core/document/project.h"

namespace tilewave::cli {

QList<QCommandLineOption> sourceOptions();

/// The paragraph of --help that lists the kinds of source.
QString sourceHelp();

/// Loads a project, or a source as a new one, and prints its warnings. Throws UsageError and
/// InputError.
Project projectFrom(const QCommandLineParser& parser, const QString& location);

/// Throws InputError.
Project storedProject(const QString& path);

}  // namespace tilewave::cli
