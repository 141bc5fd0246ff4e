// What a user can do to a project by hand. Each edit makes a new project from a snapshot, so it can
// run on a worker, and serve as a preview as well. Those that take a job throw Cancelled.
#pragma once

#include <variant>

#include "core/document/project.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/solver/outcome.h"

namespace tilewave {

struct Refusal {
    QString reason{};
    std::vector<CellConstraint> clash{};

    // These two are for a fill.
    Outcome outcome = Outcome::GaveUp;
    int widening = 0;  // on every side, with which it succeeds; 0 if none was found
};

using Edited = std::variant<Project, Refusal>;

/// Pins the cells, and mends the map round them. An empty pin unpins them.
Edited paintTiles(Project project, const Region& cells, Pin pin, Job& job);

/// For a 3D map: pins the empty module in the cells. Where that may not stand, as on the ground,
/// it pins the lowest module that may.
Edited demolishCells(Project project, const Region& cells, Job& job);

/// Gives the map a terrain of its Wang set, with the transitions to it. Nothing is pinned.
Edited paintTerrain(Project project, const TerrainStroke& stroke, Job& job);

/// Wishes for the tile about there, and asks for the map again. An empty pin rubs the sketch out.
Project sketchCells(Project project, const Region& cells, Pin wish);

/// Pins the cells to the tiles that they have.
Project lockCells(Project project, const Region& cells);

/// The next three leave pinned cells as they are.
Project clearCells(Project project, const Region& cells);
Edited rerollCells(Project project, const Region& cells, std::uint64_t seed, Job& job);
Edited pasteCells(Project project, const NamedMap& clip, Point corner, Job& job);

/// Takes the map that the project had under other rules, if these allow it too.
Edited adoptMap(Project project, const Project& former, Job& job);

/// The box round the cells, with no tile where it is not one of them.
NamedMap copyCells(const Project& project, const Region& cells);

struct Margins {
    int north = 0;
    int east = 0;
    int south = 0;
    int west = 0;
};

enum class OldCells : std::uint8_t { Stay, MayChange };

/// Throws InputError for a size past the limits.
Edited growMap(Project project, Margins margins, OldCells oldCells, Job& job);

/// Makes the land the outline of a map of its size. Rules that are not terrains give way to the
/// island's.
Project outlinedByLand(Project project);

}  // namespace tilewave
