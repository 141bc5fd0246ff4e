// The marks of editing and solving, drawn over a 3D view.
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

    /// The edges of the ground, which go under the map.
    void paintGround(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState) const;
    void paint(QPainter& painter, const QMatrix4x4& view, const ToolState& toolState,
               const SolveSnapshot& board) const;
};

}  // namespace tilewave
