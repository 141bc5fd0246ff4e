// The grid, selection, cursor, conflicts and pins that are drawn over a 3D view.
#pragma once

#include "core/render/3d/art_3d.h"

class QPainter;

namespace tilewave {

class ToolState;
struct SolveSnapshot;

struct Marks3d {
    bool showsGrid = false;
    bool showsPins = true;
    bool showsLastCell = true;

    /// Draws the outline of the ground. Call it before the map is drawn.
    void paintGround(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState) const;
    void paint(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState,
               const SolveSnapshot& snapshot) const;
};

}  // namespace tilewave
