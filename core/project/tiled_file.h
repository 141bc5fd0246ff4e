// Opens a Tiled map as a project, and saves the project's layers back into it.
#pragma once

#include "core/document/project.h"
#include "core/engine/grid/box.h"
#include "core/formats/tiled/tiled_writer.h"

namespace tilewave {

/// A project for any file of Tiled's, Godot's or LDtk's. A map's unlocked layers are learned
/// together, and get those rules. Throws InputError and Cancelled.
Project openTiled(const QString& path, Job& job, const QString& level = {});

/// The names in the file of the tile layers that are learned when none is chosen: those that are
/// unlocked and, unless `withHidden`, visible.
QStringList usualLayersOf(const TiledMap& map, bool withHidden);
/// Rules for those of the layers that have gids, as they are now: their patches, or if they are too
/// varied or too empty for that, whatever else the map offers. With `cells`, only the box round
/// those is learned. Throws InputError and Cancelled.
Source learnedFrom(const Project& project, const std::vector<LayerId>& layers, Job& job,
                   const Region& cells = {});

/// A TMX file of the layers of gids within the box, for a file at `path`. Throws Cancelled.
QByteArray snapshotOf(const Project& project, const Box& box, const QString& path, Job& job);

/// The layers that tiledLayersOf() gives, for writing.
TiledContent tiledContentOf(const Project& project);
/// The syntax that the name's suffix asks for.
Syntax syntaxOf(const QString& path);

struct SavedTiled {
    Project project;  // linked to the file as it now is
    /// It has changes that were made to the file by something else.
    bool isMerged;
    /// The file has the same cells, gids and layers to count from as before, so older versions of
    /// the project can be linked to it by followSave().
    bool isContinuous;
};

/// Why the user should be asked before saveTiled(), or nothing. Throws InputError and Cancelled.
QString conflictInSaving(const QString& path, const Project& project, Job& job);

/// If the map's own file has changed since it was read, the edits are made to that instead, so
/// that neither's work is lost. Tiles' properties go to their tileset's file, if it has one. Throws
/// InputError and Cancelled.
SavedTiled saveTiled(const QString& path, const Project& project, Job& job);
/// Links a version of a project to the file that another version, `saved`, has been saved as.
void followSave(Project& version, const Project& saved);

}  // namespace tilewave
