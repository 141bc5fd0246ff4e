// Opens a Tiled map to work in, saves it, and exports it.
#pragma once

#include "core/document/project.h"

namespace tilewave {

/// A project for any Tiled file. A map is its level, and gives the rules too. Throws InputError
/// and Cancelled.
Project openTiled(const QString& path, Job& job);

/// A .png or .csv name is an export. Under any other the map is written as it was read, TMX or
/// JSON, with nothing changed but its edited cells and the paths in it.
void writeLevel(OutputFiles& files, const QString& path, const Level& level, int scale, Job& job);

struct SavedLevel {
    Level level;  // as the file now has it

    /// It has changes that were made to the file by something else.
    bool isMerged;

    /// Its cells and gids are counted as before, so that older versions of it still make sense.
    bool isContinuous;
};

/// If the map's own file has changed since it was read, the edits are made to that instead, so
/// that neither's work is lost. Throws InputError and Cancelled.
SavedLevel saveLevel(const QString& path, const Level& level, Job& job);

}  // namespace tilewave
