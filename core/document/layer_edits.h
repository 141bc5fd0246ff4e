// What tools and commands can do to a layer, whatever its kind. Every change to a layer's cells or
// rules comes through here, and is refused if the layer is locked. Each edit makes a new project
// from a snapshot. Those that take a job throw Cancelled and InputError.
#pragma once

#include <functional>

#include "core/document/edits.h"
#include "core/document/project.h"

namespace tilewave {

using Edited = std::variant<Project, Refusal>;

/// The project that the user gets, or null if the edit is refused for good.
inline const Project* outcomeOf(const Edited& edited) {
    const auto* refusal = std::get_if<Refusal>(&edited);
    return refusal == nullptr     ? &std::get<Project>(edited)
           : refusal->isOverruled ? refusal->plain.get()
                                  : nullptr;
}

/// Why the layer's own cells or objects cannot be changed: it is gone or locked.
std::optional<Refusal> refusalToDraw(const Project& project, LayerId id);

/// Why the layer cannot be changed: it is gone, or it or a layer solved with it is locked.
std::optional<Refusal> refusalToEdit(const Project& project, LayerId id);
/// As refusalToEdit(), and also if the layer has no rules, or rules that do not suit it.
std::optional<Refusal> refusalToSolve(const Project& project, LayerId id);

/// Changes the generator of the layer, and with it the cells of all layers that share it.
Edited editGenerator(Project project, LayerId id, const std::function<Reworked(Generator)>& edit);
Edited editLand(Project project, LayerId id, const std::function<void(Land&)>& edit);

/// Whether cells are put down as they are, or the solver changes those round them to fit.
enum class Strokes : bool { Plain, Mending };

/// Adds to a refusal to mend the project that plain strokes give, unless it is 3D. A drawn map
/// may break its rules, so it takes that project at once.
Refusal withPlainWay(Refusal refusal, Project plain, const Generator& refusing);

/// What painting puts down. Its tile goes by name, so it means the same under other rules.
struct Brush {
    Tile tile{};
    bool anyVariant = false;
    std::optional<std::uint8_t> terrain{};  // a colour of the Wang set, in place of the tile
    Strokes strokes = Strokes::Mending;     // a terrain always mends
};

/// Paints land, a terrain, or a tile, which mending strokes pin. `marks` are as for
/// terrainStrokeOf().
Edited paintLayer(Project project, LayerId id, const Region& marks, const Brush& brush, Job& job);
/// Makes the brush's tile likely there. Without a brush, the sketch is rubbed out.
Edited sketchLayer(Project project, LayerId id, const Region& cells,
                   const std::optional<Brush>& brush);
/// Takes painting back: land becomes water, and pins go. Cells that were drawn are emptied too.
Edited eraseLayer(Project project, LayerId id, const Region& cells, Job& job);
/// Empties the cells, but for those that are pinned.
Edited clearLayer(Project project, LayerId id, const Region& cells);
/// As rerollCells().
Edited fillLayer(const Project& project, LayerId id, const Region& cells, std::uint64_t seed,
                 Job& job);

/// A test for the cells that hold what `cell` holds, in the layer and those solved with it.
std::function<bool(Point)> cellsLike(const Project& project, LayerId id, Point cell,
                                     bool anyVariant);

/// As removeLayers(), but refused for a locked layer, and for the last tile layer of a map that has
/// no Tiled file to give it a grid.
Edited withoutLayers(Project project, const std::vector<LayerId>& ids);

/// Changes the size, and moves every layer's cells by `shift`. New cells are empty. Throws
/// InputError and Cancelled.
Project resizedMap(Project project, Extent size, Point shift, const Job& job);

struct Margins {
    int north = 0;
    int east = 0;
    int south = 0;
    int west = 0;

    /// The cells that a map has gained, once it has that size.
    Region cellsIn(Extent size) const;
};

/// Adds cells to every layer. They get tiles in this layer and in those that the solver made,
/// except where a layer is locked. Where patches cannot carry on the edge of a drawn map, they
/// leave the seam broken.
Edited extendMap(Project project, LayerId id, Margins margins, Growth growth, Job& job);

/// Those of the added cells that do not fit the old cell beside them.
std::vector<Point> unjoinedCells(const Generator& generator, const Region& added);

/// Makes a land layer the coast of the topmost unlocked layer of terrains, and hides it. A map that
/// has no such layer gains one, with the island's terrains.
Project outlinedByLand(Project project, LayerId id);

}  // namespace tilewave
