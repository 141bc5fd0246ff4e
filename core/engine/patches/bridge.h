// Has the solver fill a hole round a fault, with the old tiles wherever it can.
#pragma once

#include "core/engine/patches/district.h"

namespace tilewave {

/// What becomes of things in a hole.
enum class Things : std::uint8_t {
    Kept,
    Removed,   // each as a whole
    Invented,  // they are removed, and the solver may use their tiles, which it can get wrong
};

struct Hole {
    int radius = 0;
    Things things = Things::Kept;
    int patience = 0;         // how many dead ends the solver may recover from
    bool ignoresRim = false;  // seams with held cells may break
};

/// The hole takes in other faults that are near. Returns whether it was filled. Throws Cancelled.
bool bridge(District& district, Point fault, const Hole& hole);

/// A cell, and the states that it must come to have one of.
using CellLimit = std::pair<Point, StateSet>;

/// Like bridge(), but the hole is round cells that must change.
bool redraw(District& district, const std::vector<CellLimit>& limits, const Hole& hole);

}  // namespace tilewave
