// What a user can do by hand to the map of a generator. Each edit makes a new generator from a
// snapshot, so it can run on a worker and serve as a preview too.
//
// A map that the solver made stays legal everywhere. In a drawn map only cells near the edit
// change, and rules that it breaks elsewhere never stand in the way. Edits that take a job throw
// Cancelled, and InputError for more cells than the solver can take.
#pragma once

#include <variant>

#include "core/document/generator.h"
#include "core/engine/edit/terrain_stroke.h"
#include "core/engine/map/cell_constraint.h"
#include "core/engine/solver/outcome.h"
#include "core/formats/map_json/named_map.h"

namespace tilewave {

struct Project;

/// Why an edit was not made.
struct Refusal {
    QString reason{};
    std::vector<CellConstraint> clash{};
    Outcome outcome = Outcome::GaveUp;
    int widening = 0;  // of a re-roll: the cells on every side with which it succeeds, if any do

    /// Of cells that could not be joined up: the project with them put down as they are.
    std::shared_ptr<const Project> plain{};
    bool isOverruled = false;  // that is what the user gets, without being asked
};

using Reworked = std::variant<Generator, Refusal>;

/// Pins the cells, and mends the map round them. An empty pin unpins them, and forgets any terrain
/// painted there.
Reworked paintTiles(Generator generator, const Region& cells, Pin pin, Job& job);
/// Gives the cells the tile, whatever rules that breaks. They lose their pins, and the map counts
/// as drawn.
Generator drawTiles(Generator generator, const Region& cells, TileId tile);

/// For a 3D map: pins the empty module in the cells. Where that may not stand, as on the ground,
/// it pins the lowest module that may.
Reworked demolishCells(Generator generator, const Region& cells, Job& job);
/// Gives the map a terrain of its Wang set, with the transitions to it. Unless the map is drawn,
/// every seed keeps that terrain there.
Reworked paintTerrain(Generator generator, const TerrainStroke& stroke, Job& job);
/// Makes the tile likely in and near the cells. An empty pin rubs the sketch out.
Reworked sketchCells(Generator generator, const Region& cells, Pin tile);
/// Pins the cells to the tiles that they have.
Generator pinCells(Generator generator, const Region& cells);

/// Those of the cells that have no pin.
Region unpinned(const Generator& generator, Region cells);
/// Solves the unpinned cells afresh, joined to those round them, which stay as they are. A refusal
/// counts cells from `origin`.
Reworked rerollCells(Generator generator, const Region& cells, std::uint64_t seed, Job& job,
                     Point origin = {});
/// What to tell a user whose re-roll has changed nothing.
QString describeSameFill();

/// The box round the cells, with no tile where it is not one of them.
NamedMap copyCells(const Generator& generator, const Region& cells);
/// Mends the map round the `kept` cells, which have been given their tiles by hand, and gives tiles
/// to the `emptied` ones.
Reworked joinCells(Generator generator, const Region& kept, const Region& emptied, Job& job);
/// Takes the map of a generator with other rules, if these rules allow it too.
Reworked adoptMap(Generator generator, const Generator& former, Job& job);

enum class Growth : std::uint8_t {
    JoinOldCells,
    ChangeOldCells,  // as few as it takes
    LeaveEmpty,
};

/// Gives tiles to the cells that a map has gained.
Reworked fillAdded(Generator generator, const Region& added, Growth growth, Job& job);
/// Changes as few cells of `from` as it takes for the touched ones to meet `asked`, which are the
/// generator's settings with whatever else this edit asks.
Reworked mended(const Generator& generator, Settings asked, const TileCells& from,
                const Region& touched, Job& job);

}  // namespace tilewave
