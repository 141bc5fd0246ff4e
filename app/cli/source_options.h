// The options that say how to read a source, for every command that takes one.
#pragma once

#include <QCommandLineParser>

#include "core/document/project.h"

namespace tilewave::cli {

QList<QCommandLineOption> sourceOptions();

/// The paragraph of --help that lists the kinds of source.
QString sourceHelp();

/// Whether the options leave an example of tiles to be learned by patches.
bool wantsPatches(const QCommandLineParser& parser);

/// A project, and the layer of it whose generator a command works with.
struct WorkLayer {
    Project project;
    LayerId id;

    const Generator& generator() const { return *project.at(id).generator; }
};

/// A new project whose only layer has this generator.
WorkLayer workLayerOf(Generator generator);
/// Loads a project, or a source as a new one, and prints its warnings. `layers` are those to learn
/// from a Tiled map unless the options name others. Throws UsageError and InputError.
WorkLayer workLayerFrom(const QCommandLineParser& parser, const QString& location,
                        const QStringList& layers = {});

/// Loads a project file, showing progress. Throws InputError.
Project storedProject(const QString& path);

}  // namespace tilewave::cli
