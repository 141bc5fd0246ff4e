// A copy of the fixtures, in which a map is opened, edited and saved as the editor does.
#pragma once

#include "core/project/tiled_file.h"
#include "tests/support/projects.h"
#include "tests/support/scratch.h"

namespace tilewave::test {

struct MapFiles : Scratch {
    MapFiles() { takeFixtures(); }

    Project open(const QString& name, const QString& level = {}) const;

    /// Saves the map into its own file, and takes the result. Returns the lines that the file
    /// gained.
    QStringList save(Project& project) const;

    /// Replaces a text that the file must have.
    void replace(const QString& name, const QByteArray& before, const QByteArray& after) const;
};

/// The gid of a tile in the map's tileset at that position.
Gid gidIn(const Project& project, int id, std::size_t tileset = 0);

}  // namespace tilewave::test
