// The options that say what to take from a Tiled map or tileset, and which layers to work in.
#pragma once

#include <QCommandLineParser>

#include "app/cli/source_options.h"
#include "core/formats/map_files/map_files.h"

namespace tilewave::cli {

QList<QCommandLineOption> tiledOptions();

/// Throws UsageError if one is given for a source of another kind.
void applyTiledOptions(const QCommandLineParser& parser, SourceRequest& request);

/// Whether a map's locked layers are learned, and so get new tiles.
enum class Locked : bool { Kept, Learned };

/// The rules of --from, or else of the map itself, with only those of their settings that do not
/// depend on a map's size. Throws UsageError and InputError.
Generator generatorForFill(const QCommandLineParser& parser, const QString& path, Locked locked);

/// The Tiled map as a project, in which the layers that the options name, or else those that suit
/// the generator's rules, have that generator. `reach` is as for TiledMap. Throws InputError.
WorkLayer tiledMapWith(const QCommandLineParser& parser, const Generator& generator,
                       const QString& path, const QRect& reach = {});

QCommandLineOption levelOption();

/// The level of the map file that the options name, which the command may then write over. Throws
/// InputError and Cancelled.
std::shared_ptr<const TiledMap> mapToEdit(const QCommandLineParser& parser, const QString& path,
                                          Job& job, const QRect& reach = {});

}  // namespace tilewave::cli
