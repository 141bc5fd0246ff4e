// The cells that each tool makes of the pointer's path. They are worked out on a worker.
#pragma once

#include "core/document/project.h"

namespace tilewave {

struct Figure {
    enum class Kind : std::uint8_t {
        Line,       // of the brush, from the path's first cell to its last
        Stroke,     // of the brush, along the whole path
        Rectangle,  // between those two
        Lasso,      // inside the whole path
        Flood,      // joined to the last cell, and like it
        SameTile,   // anywhere, with the last cell's tile in any variant
    };

    Kind kind;
    std::vector<Point> path;
    int brushSize = 1;

    /// The path is of grid points, as when a terrain of corners is painted.
    bool isOnPoints = false;

    /// Its cells, or its grid points, on that layer.
    Region marksOn(const Project& project, LayerId layer) const;

    /// The cells that its marks touch.
    Region cellsOn(const Project& project, LayerId layer) const;
};

}  // namespace tilewave
