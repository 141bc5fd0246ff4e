// The marks of editing and solving, drawn over a 3D view.
#pragma once

#include "core/io/solid/solid_art.h"

class QPainter;

namespace tilewave {

class Workbench;
struct Board;

struct SolidMarks {
    bool showsGrid = false;
    bool showsPins = true;
    bool showsLastCell = true;

    /// The edges of the ground, which go under the map.
    void paintGround(QPainter& painter, const QMatrix4x4& view, const Workbench& bench) const;
    void paint(QPainter& painter, const QMatrix4x4& view, const Workbench& bench,
               const Board& board) const;
};

}  // namespace tilewave
