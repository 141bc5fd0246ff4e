// The floors of a lattice laid side by side on one flat sheet, the lowest first, with a cell
// between them. A flat lattice is its own sheet.
#pragma once

#include "core/engine/grid/lattice.h"

namespace tilewave {

class FloorSheet {
public:
    explicit FloorSheet(Extent lattice) : lattice_(lattice) {
        while (columns_ * columns_ < lattice.depth) ++columns_;
    }

    Extent size() const {
        const int rows = (lattice_.depth + columns_ - 1) / columns_;
        return {columns_ * (lattice_.width + 1) - 1, rows * (lattice_.height + 1) - 1};
    }

    Point placeOf(Point cell) const {
        return {cell.x + cell.z % columns_ * (lattice_.width + 1),
                cell.y + cell.z / columns_ * (lattice_.height + 1)};
    }

    /// The cell at a place on the sheet, or nothing between the floors or outside them.
    std::optional<Point> cellAt(Point place) const {
        const Point cell{
            place.x % (lattice_.width + 1), place.y % (lattice_.height + 1),
            place.y / (lattice_.height + 1) * columns_ + place.x / (lattice_.width + 1)};
        return size().contains(place) && lattice_.contains(cell) ? std::optional(cell)
                                                                 : std::nullopt;
    }

private:
    Extent lattice_;
    int columns_ = 1;
};

}  // namespace tilewave
