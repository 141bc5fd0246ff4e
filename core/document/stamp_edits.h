// Puts stamps down, and erases, moves and turns cells. These throw Cancelled and InputError.
#pragma once

#include "core/document/layer_edits.h"
#include "core/document/stamp.h"

namespace tilewave {

/// The stamp is repeated over the cells like wallpaper, with one copy's first cell at `corner`.
struct Stamping {
    Region cells;
    Point corner;
    Strokes strokes = Strokes::Plain;

    /// With a seed, each cell takes any one of the stamp's, by its tile's probability.
    std::optional<std::uint64_t> seed{};
};

/// One copy of the stamp.
Stamping stampingAt(Point corner, const Stamp& stamp, const Project& map, Strokes strokes);

/// A stamp of one part goes to the active layer, and the parts of any other to the layers that
/// have their names. Where there is no such layer, or it is of another kind, one is added.
Edited stampLayers(Project project, LayerId active, const Stamp& stamp, const Stamping& stamping,
                   Job& job);

/// Empties the cells of these layers and no others.
Edited eraseCells(Project project, const std::vector<LayerId>& layers, const Region& cells,
                  Job& job);

/// Cells of some layers, turned or mirrored about their middle and then moved.
struct CellMove {
    std::vector<LayerId> layers;
    Region cells;
    Point by{};
    int variant = 0;
    Topology grid{};  // the map's

    /// Where the cells come to lie, and the first cell of the box round that.
    Region destination() const;
    Point corner() const;
};

Edited moveCells(Project project, const CellMove& move, Strokes strokes, Job& job);

}  // namespace tilewave
