// Turns the pointer's path into the cells that a tool covers. This runs on a worker thread.
#pragma once

#include "core/document/project.h"

namespace tilewave {

struct Figure {
    enum class Kind : std::uint8_t {
        Line,       // a brush line from the path's first cell to its last
        Stroke,     // a brush stroke along the whole path
        Rectangle,  // with the path's first and last cells as corners
        Lasso,      // the cells that the path encloses
        Cells,      // the two at the ends of the path
        Flood,      // a flood fill from the path's last cell
        SameTile,   // every cell that has the last cell's tile, in any variant
    };

    Kind kind;
    std::vector<Point> path;
    int brushSize = 1;

    /// Whether the path holds grid points instead of cells, as when corner terrain is painted.
    bool isOnPoints = false;

    /// Whether a flood or a tile goes by the layer alone, and not by those solved with it too.
    bool isOnOneLayer = false;

    /// A line covers whole blocks of this size, of which one has its first cell at `corner`.
    Extent block{1, 1};
    Point corner{};

    /// A flood that starts in this selection stays in it.
    Region selection{};

    /// The cells that the figure covers on that layer, or its grid points if `isOnPoints`.
    Region marksOn(const Project& project, LayerId layer) const;

    /// Like marksOn(), but grid points are replaced by the cells round them.
    Region cellsOn(const Project& project, LayerId layer) const;
};

}  // namespace tilewave
